#pragma once

#include <vector>

#include "formats/input.hpp"
#include "formats/sgf/scanner.hpp"

namespace stonelens::formats::sgf {

struct Root {
  Header header;
  int save_version = 0;  ///< 0 for another program's game.
  bool tt_is_pass = true;
};

/// Takes what holds for the whole game out of its first node's properties, and leaves the rest.
/// `game` stands at the game's opening bracket, for a look at its points where it names no size.
Result<Root> read_root(std::vector<Property>& properties, Scanner game, Input& input);

}  // namespace stonelens::formats::sgf
