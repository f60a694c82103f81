#pragma once

#include "formats/format.hpp"

/// A RenLib library: a binary tree of moves on 15x15, with comments and labels.
namespace stonelens::formats::renlib {

Result<Writing> write(Games games, Encoder& encoder);

}  // namespace stonelens::formats::renlib
