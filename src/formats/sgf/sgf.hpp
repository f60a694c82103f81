#pragma once

#include "formats/format.hpp"

namespace stonelens::formats::sgf {

/// Rises when a release writes something that the one before it would misread or lose.
inline constexpr int kSaveVersion = 1;

Result<Writing> write(Games games);

}  // namespace stonelens::formats::sgf
