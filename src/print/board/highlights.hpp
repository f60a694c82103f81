#pragma once

#include "explain/overlays.hpp"
#include "print/board/sheet.hpp"

/// Each tone has a shape as well as a color, so that a picture reads in gray.
namespace stonelens::print {

/// `share` is how much of a line has drawn itself so far.
void draw_lit_line(Sheet& sheet, const explain::LitLine& line, float share = 1);
void draw_lit_point(Sheet& sheet, const explain::LitPoint& lit);
void draw_thread(Sheet& sheet, const explain::Thread& thread);
void draw_highlight(Sheet& sheet, const explain::Highlight& highlight, float share = 1);

}  // namespace stonelens::print
