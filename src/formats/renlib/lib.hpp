#pragma once

#include "formats/format.hpp"

namespace stonelens::formats::renlib {

/// A RenLib library: a binary tree of moves on 15x15, with comments and labels.
extern const Format kFormat;

Result<Writing> write(Games games);

}  // namespace stonelens::formats::renlib
