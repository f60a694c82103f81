#pragma once

#include "formats/format.hpp"

namespace stonelens::formats {

/// A game of Piskvork or Gomocup: a header, a move on each line, and then the players.
extern const Format kPsqFormat;

}  // namespace stonelens::formats
