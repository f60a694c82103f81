#pragma once

#include "formats/format.hpp"

namespace stonelens::formats {

/// Piskvork's older record: two names, and then a move on each line.
extern const Format kRecFormat;

}  // namespace stonelens::formats
