#pragma once

#include <string_view>

#include "ui/context.hpp"

namespace stonelens::ui {

/// Says that the answer is on its way, or how far to go back from the end of the game for a purpose
/// such as "to analyze".
void hint_no_decision(Context& ui, std::string_view purpose);

}  // namespace stonelens::ui
