#pragma once

#include <string_view>

#include "explain/terms.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// One line of arithmetic: where, then two terms side by side. Hovering a term lights its stones.
void draw_summands(Context& ui, std::string_view where, const explain::Summand& left,
                   Color left_color, const explain::Summand& right, Color right_color);

/// The two columns of such a line, for a heading above them.
std::array<Rect, 2> summand_columns(const Context& ui, Rect line);

}  // namespace stonelens::ui
