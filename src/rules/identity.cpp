#include "rules/identity.hpp"

#include <tuple>
#include <utility>

namespace stonelens {

PositionIdentity identity_of(const Position& position) {
  const auto seen_through = [&](Symmetry symmetry) -> PositionIdentity {
    const Board board = symmetry(position.board);
    return {{position.rules, position.turn, {board.find(Cell::Black), board.find(Cell::White)}},
            symmetry};
  };
  PositionIdentity least = seen_through({});
  for (const Symmetry symmetry : kSymmetries) {
    if (symmetry(position.rules.size) != position.rules.size) continue;
    PositionIdentity image = seen_through(symmetry);
    if (std::tie(image.key.stones.black, image.key.stones.white) <
        std::tie(least.key.stones.black, least.key.stones.white))
      least = std::move(image);
  }
  return least;
}

}  // namespace stonelens
