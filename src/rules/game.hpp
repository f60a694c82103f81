#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rules/judgement.hpp"
#include "rules/position.hpp"

namespace stonelens {

enum class Status : std::uint8_t { Playing, BlackWins, WhiteWins, Draw };

/// "playing", "black-wins", "white-wins" or "draw"
std::string_view to_string(Status status);

constexpr Status win_for(Side side) {
  return side == Side::Black ? Status::BlackWins : Status::WhiteWins;
}

struct Outcome {
  Status status = Status::Playing;
  std::vector<Segment> lines;     ///< The winning runs.
  std::optional<Judgement> foul;  ///< Black's move that lost.
  bool by_passes = false;         ///< A draw by two passes in a row.
  std::size_t after_moves = 0;    ///< How many moves had been played when the game ended.

  bool is_over() const { return status != Status::Playing; }
};

/// The winning runs that the side has on the board.
std::vector<Segment> winning_runs(const Position& position, Side side);

/// What the stones alone say. Of the fouls only an overline can be seen without the move order.
Outcome outcome_of(const Position& position);

/// A position with the moves that led to it. The first ending stands, whatever is played after it.
class Game {
 public:
  explicit Game(const RuleSet& rules = {}) : position_(rules) {}
  /// One that is set up there.
  static Game from(const Position& position);

  /// The point must be empty. A forbidden move is played, and loses.
  void play(const Move& move);
  /// Goes on from other stones or another side to move, as a new game would.
  void set_up(const Board& board, Side turn);
  /// The same after further moves, which are only recorded.
  void set_up_after(std::span<const Move> moves, const Board& board, Side turn) {
    moves_.insert(moves_.end(), moves.begin(), moves.end());
    set_up(board, turn);
  }

  const Position& position() const { return position_; }
  const Outcome& outcome() const { return outcome_; }
  const std::vector<Move>& moves() const { return moves_; }
  std::span<const Move> moves_since_set_up() const { return std::span(moves_).subspan(set_up_at_); }
  /// Every stone was played, by turns, and before the end.
  bool is_regular() const { return regular_; }

 private:
  Outcome outcome_after(const Move& move) const;

  Position position_;
  Outcome outcome_;
  std::vector<Move> moves_;
  std::size_t set_up_at_ = 0;
  bool regular_ = true;
};

/// Whether the next move is one of renju's first three, which its opening procedures fix.
bool is_in_opening(const Game& game);

}  // namespace stonelens
