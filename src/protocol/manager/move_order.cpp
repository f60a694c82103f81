#include "protocol/manager/move_order.hpp"

#include <algorithm>
#include <vector>

#include "base/translation.hpp"
#include "protocol/wire.hpp"

namespace stonelens::protocol {
namespace {

/// The newest first. Those that the history lacks were set up before it.
std::vector<Point> stones_backward(const Position& position, std::span<const Move> history,
                                   Side side) {
  std::vector<Point> stones = position.board.find(stone_of(side));
  std::ranges::stable_sort(stones, std::greater{}, [&](Point point) {
    const auto found = std::ranges::find(history, Move{side, point});
    return found == history.end() ? -1 : found - history.begin();
  });
  return stones;
}

}  // namespace

OrFault<std::string> board_list(const Position& position, std::span<const Move> history,
                                bool can_pass) {
  const PerSide<std::vector<Point>> stones = {stones_backward(position, history, Side::Black),
                                              stones_backward(position, history, Side::White)};
  std::size_t stones_left = stones.black.size() + stones.white.size();
  // Only under renju does it matter which side the engine takes for Black.
  const bool needs_black_first = position.rules.has_fouls();
  std::string list = "DONE";
  Side side = opponent(position.turn);
  for (std::size_t back = 0; stones_left > 0 || (needs_black_first && side == Side::Black);
       ++back, side = opponent(side)) {
    const bool has_stone = back / 2 < stones[side].size();
    if (!has_stone && !can_pass) {
      const std::size_t black = stones.black.size();
      const std::size_t white = stones.white.size();
      return fault(Fault::Kind::Refusal,
                   position.turn == Side::Black
                       ? tr("the engine \"{engine}\" cannot be given {black} black and {white} "
                            "white stones with black to move, since the protocol has no pass",
                            "engine"_a = kEngineName, "black"_a = black, "white"_a = white)
                       : tr("the engine \"{engine}\" cannot be given {black} black and {white} "
                            "white stones with white to move, since the protocol has no pass",
                            "engine"_a = kEngineName, "black"_a = black, "white"_a = white));
    }
    const Owner owner = side == position.turn ? Owner::Engine : Owner::Opponent;
    list.insert(0, fmt::format("{},{}\n", has_stone ? to_wire(stones[side][back / 2]) : kPass,
                               static_cast<int>(owner)));
    if (has_stone) --stones_left;
  }
  return list;
}

}  // namespace stonelens::protocol
