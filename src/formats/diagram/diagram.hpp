#pragma once

#include "formats/format.hpp"

namespace stonelens::formats::diagram {

/// One position, drawn with characters such as X, O and dots.
extern const Format kFormat;

/// Draws the position at the first game's cursor.
Result<Writing> write(Games games);

}  // namespace stonelens::formats::diagram
