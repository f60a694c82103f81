#pragma once

#include "formats/format.hpp"

namespace stonelens::formats {

/// Gomocup's openings: one on each line, as offsets from the center.
extern const Format kOpeningsFormat;

}  // namespace stonelens::formats
