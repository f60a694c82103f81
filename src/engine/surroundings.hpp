#pragma once

#include <vector>

#include "engine/search_board.hpp"

/// The network's part of an evaluation, taken apart by points.
namespace stonelens::engine {

struct Surroundings {
  struct Share {
    Point point;
    int value = 0;  ///< For the mover.
  };

  /// Of the empty points whose 3x3 block counts for something.
  std::vector<Share> shares;
  /// What belongs to no point. With the shares it makes the network's value, exactly.
  int rest = 0;
};

/// The head is linear as long as the same units are active, so in a given position each point's
/// features have a definite worth. All is zero if the board's model has no network.
Surroundings surroundings_of(const SearchBoard& board);

}  // namespace stonelens::engine
