#pragma once

#include "print/drawing.hpp"

/// Plain letters of our own, so that a picture can be read where no font is installed.
namespace stonelens::print::stroke_font {

/// In sizes.
float advance(char32_t code);

/// From the left end of its baseline. A character that it lacks is an empty box.
std::vector<Path> strokes(char32_t code, Vec origin, float size, Color color);

}  // namespace stonelens::print::stroke_font
