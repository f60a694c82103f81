#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/position.hpp"
#include "solver/budget.hpp"
#include "solver/forced_win.hpp"
#include "solver/perfect.hpp"

namespace stonelens::solver {

enum class Fault : std::uint8_t {
  ThrowsAwayWin,
  ThrowsAwayDraw,
  MissesForcedWin,
  AllowsForcedWin,
  LostAnyway
};

/// Something proven against a move.
struct Flag {
  Fault fault = Fault::LostAnyway;
  /// Moves that are proven to do better. It may be empty for `AllowsForcedWin`.
  std::vector<Point> better;
  /// From the position: the win that was missed, or the move and how it is punished.
  std::vector<Move> line;
  WinKind kind = WinKind::Vcf;  ///< Of a forced win.
};

struct MoveCheck {
  std::optional<Flag> flag;
  /// What the move leaves the mover, where that is proven.
  std::optional<Value> value;
};

/// Checks a legal move of the side to move. Each of its few searches gets the whole budget. No
/// flag means that nothing was proven, not that the move is good.
std::optional<Flag> check_move(const Position& position, Point move, const Budget& budget);
/// The same, with a budget of its own for finding the moves that would have held.
MoveCheck examine_move(const Position& position, Point move, const Budget& budget,
                       const Budget& for_defenses);

}  // namespace stonelens::solver
