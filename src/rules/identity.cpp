#include "rules/identity.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace stonelens {

PositionIdentity identity_of(const Position& position) {
  const PositionKey own{position.rules,
                        position.turn,
                        {position.board.find(Cell::Black), position.board.find(Cell::White)}};
  PositionIdentity least{own};
  PositionIdentity image;
  for (const Symmetry symmetry : kSymmetries) {
    if (symmetry(position.rules.size) != position.rules.size) continue;
    image.key = own;
    image.symmetry = symmetry;
    for (const Side side : kSides) {
      for (Point& point : image.key.stones[side]) point = symmetry(point, position.rules.size);
      std::ranges::sort(image.key.stones[side]);
    }
    if (std::tie(image.key.stones.black, image.key.stones.white) <
        std::tie(least.key.stones.black, least.key.stones.white))
      std::swap(least, image);
  }
  return least;
}

}  // namespace stonelens
