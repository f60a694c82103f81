#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Says that the answer is on its way, or how far to go back from the end of the game.
void hint_no_decision(Context& ui);

}  // namespace stonelens::ui
