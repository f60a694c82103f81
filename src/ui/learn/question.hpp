#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The last feedback, hint or answer.
void draw_quiz_message(Context& ui);

/// The open question with its feedback, and the buttons for a hint and the answer.
void draw_question(Context& ui);

/// In place of the panels, until the learner has guessed.
void draw_prediction_panel(Context& ui, const Rect& area);
/// Above the panels, afterward.
void draw_prediction_result(Context& ui, const Rect& area);

}  // namespace stonelens::ui
