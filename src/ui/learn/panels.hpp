#pragma once

#include "app/learn/learn.hpp"
#include "ui/context.hpp"
#include "ui/widgets/text_input.hpp"

/// The panels of Learn, and of predicting in the other workspaces.
namespace stonelens::ui {

/// The lesson's page or the puzzle that is on the board.
void draw_page_panel(Context& ui, const app::Learn& learn, const Rect& area);
/// The shipped lessons and puzzles, with the learner's progress.
void draw_course_panel(Context& ui, const app::Learn& learn, const Rect& area);

/// A picture of each page of the open lesson.
class PagesPanel {
 public:
  void draw(Context& ui, const app::Learn& learn, const Rect& area);

 private:
  std::uint64_t revision_ = 0;
  std::map<std::size_t, Position> positions_;
};

/// The form on which a teacher writes a page.
class PageEditor {
 public:
  void draw(Context& ui, const app::Learn& learn, const Rect& area);

 private:
  void draw_form(Context& ui, const app::Learn& learn, const Page& page);

  TextArea text_;
};

/// The last feedback, hint or answer.
void draw_quiz_message(Context& ui, const app::Learn& learn);

/// The open question with its feedback, and the buttons for a hint and the answer.
void draw_question(Context& ui, const app::Learn& learn);

/// In place of the panels, until the learner has guessed.
void draw_prediction_panel(Context& ui, const app::Learn& learn, const Rect& area);
/// Above the panels, afterward.
void draw_prediction_result(Context& ui, const app::Learn& learn, const Rect& area);

}  // namespace stonelens::ui
