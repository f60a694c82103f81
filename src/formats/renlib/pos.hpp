#pragma once

#include "formats/format.hpp"

namespace stonelens::formats {

/// A RenLib position: the number of moves, and then a byte for each.
extern const Format kPosFormat;

}  // namespace stonelens::formats
