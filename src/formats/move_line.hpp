#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/input.hpp"

namespace stonelens::formats {

/// Moves by turns from an empty board. An error names the move, and leaves the line as it was.
class MoveLine {
 public:
  explicit MoveLine(Size size, Side first = Side::Black) : board_(size), turn_(first) {}

  Size size() const { return board_.size(); }
  Side turn() const { return turn_; }
  const std::vector<Move>& moves() const { return moves_; }

  /// The column and the row count from 0 at the top left. `written` is the input's name for them.
  Result<void> play(std::int64_t x, std::int64_t y, std::string_view written);
  void pass() { add(std::nullopt); }
  /// "move 3: the fault", for the move that comes next.
  tl::unexpected<Problem> refuse(std::string_view fault) const;

  Tree to_tree() const;

 private:
  void add(std::optional<Point> point);

  Board board_;
  Side turn_;
  std::vector<Move> moves_;
};

/// Warns that a game ends at a move that cannot be played.
void warn_of_cut(Input& input, std::string_view where, const Problem& fault);

Result<void> add_game(Input& input, std::string_view where, Header header, const MoveLine& line);

}  // namespace stonelens::formats
