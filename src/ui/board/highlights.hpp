#pragma once

#include "ui/board/grid.hpp"
#include "ui/context.hpp"

/// Each tone has a shape of its own, so that the board still reads in gray: attack is solid,
/// defense dashed, a foul a cross and the chosen move a ring.
namespace stonelens::ui {

void draw_lit_line(const Grid& grid, const explain::LitLine& line);
/// A slim stroke through the points, for many lines at once.
void draw_thread(const Grid& grid, const explain::LitLine& line, float weight);
void draw_lit_point(const Grid& grid, const explain::LitPoint& lit);
void draw_highlight(Context& ui, const Grid& grid, const explain::Highlight& highlight);

}  // namespace stonelens::ui
