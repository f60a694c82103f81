#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Two AIs on one position, each with its view of the other's move.
void draw_compare_tab(Context& ui);

}  // namespace stonelens::ui
