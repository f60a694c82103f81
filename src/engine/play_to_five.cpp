#include "engine/play_to_five.hpp"

#include "engine/four_chain.hpp"
#include "engine/move_picker.hpp"
#include "engine/tactics.hpp"

namespace stonelens::engine {
namespace {

std::vector<Spot> winning_moves(SearchBoard& board) {
  if (const auto win = quick_win(board)) return {win->move};
  if (board.has(opponent(board.turn()), Force::Five)) return {};
  FourChain chain(board);
  if (!chain.find()) return {};
  return {chain.moves().begin(), chain.moves().end()};
}

/// The legal point that the winner wants most. No move helps any more.
std::vector<Spot> losing_moves(SearchBoard& board) {
  const Side side = board.turn();
  const Priorities priority_of(board);
  const auto worth = [&](Spot spot) {
    return std::pair(board.force(spot, opponent(side)), priority_of(spot));
  };
  std::vector<Spot> best;
  for_each_spot(board.empty_rows(), board.size(), [&](Spot spot) {
    if ((best.empty() || worth(spot) > worth(best[0])) && is_legal(board, spot, side))
      best = {spot};
  });
  return best;
}

}  // namespace

void play_to_five(SearchBoard& board, std::vector<Spot>& line, int plies) {
  std::vector<Spot> played;
  bool is_over = false;
  for (std::vector<Spot> next = line; !next.empty();) {
    for (const Spot spot : next) {
      is_over = board.force(spot, board.turn()) == Force::Five;
      board.place(spot, board.turn());
      played.push_back(spot);
    }
    const int left = plies - static_cast<int>(played.size());
    if (is_over || left <= 0) break;
    next = left % 2 == 1 ? winning_moves(board) : losing_moves(board);
  }
  for (std::size_t i = 0; i < played.size(); ++i) board.take_back();
  if (is_over && static_cast<int>(played.size()) == plies) line = played;
}

}  // namespace stonelens::engine
