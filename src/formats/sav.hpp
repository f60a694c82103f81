#pragma once

#include "formats/format.hpp"

namespace stonelens::formats {

/// A game of Yixin-Board: height, width, number of moves, and then each move's row and column.
extern const Format kSavFormat;

}  // namespace stonelens::formats
