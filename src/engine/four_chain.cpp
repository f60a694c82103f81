#include "engine/four_chain.hpp"

#include <cstdlib>

#include "engine/tactics.hpp"

namespace stonelens::engine {
namespace {

bool share_a_five(Spot a, Spot b) {
  const int across = std::abs(a.point().x - b.point().x);
  const int down = std::abs(a.point().y - b.point().y);
  return std::max(across, down) < kFive && (across == 0 || down == 0 || across == down);
}

}  // namespace

std::optional<int> FourChain::extend(Spot previous) {
  const Side side = board_.turn();
  for (const Spot spot : board_.sharp_spots(side)) {
    const Force force = board_.force(spot, side);
    if (force < Force::FourAndMore) continue;
    if (force == Force::FourAndMore && previous != Spot() && !share_a_five(spot, previous))
      continue;
    if (const auto plies = try_four(spot)) return plies;
  }
  return std::nullopt;
}

std::optional<int> FourChain::try_four(Spot four) {
  const Side side = board_.turn();
  if (nodes_ >= kMostNodes || moves_.size() == kLongest || !is_legal(board_, four, side)) {
    return std::nullopt;
  }
  const TrialStone stone(board_, four, side);
  ++nodes_;
  // Under the casual rule the five may be a foul.
  if (board_.has(opponent(side), Force::Five) || !board_.has(side, Force::Five))
    return std::nullopt;
  const SpotSet blocks = defenses(board_)->moves;
  auto next = blocks.begin();
  if (blocks.empty() || !is_legal(board_, *next, opponent(side))) {
    moves_.push_back(four);
    return 3;
  }
  const Spot block = *next;
  if (++next; next != SpotSet::end()) return std::nullopt;  // Caro's choices are for the search.

  const TrialStone answer(board_, block, opponent(side));
  ++nodes_;
  moves_.push_back(four);
  moves_.push_back(block);
  if (const auto plies = go_on_after(four)) return *plies + 2;
  moves_.pop_back();
  moves_.pop_back();
  return std::nullopt;
}

std::optional<int> FourChain::go_on_after(Spot four) {
  if (const auto win = quick_win(board_)) return win->plies;
  const Side side = board_.turn();
  if (!board_.has(opponent(side), Force::Five)) return extend(four);
  const Spot forced = spot_with(board_, opponent(side), Force::Five);
  return board_.force(forced, side) >= Force::Four ? try_four(forced) : std::nullopt;
}

}  // namespace stonelens::engine
