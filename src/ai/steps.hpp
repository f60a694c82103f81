#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "ai/branch.hpp"
#include "ai/matchboxes.hpp"
#include "ai/score.hpp"
#include "engine/report.hpp"
#include "engine/weights.hpp"

namespace stonelens::ai {

/// The classic ladder's tests, in order, then those that only the fixed ladder has.
enum class Rung : std::uint8_t {
  Win,
  Block,
  EmptyBoard,
  Center,
  OppositeCorners,
  CornerPair,
  Filler,
  Fork,
  StopFork,
};

Branch branch_of(Rung rung);

enum class TieBreak : std::uint8_t { Leftmost, NearestCenter };

namespace step {

struct LinesCounted {
  PerSide<std::vector<Segment>> alive;
};

struct RungTried {
  Rung rung = Rung::Win;
  /// The lines and cells that the test looked at; if it fired, those that made it fire.
  std::vector<Segment> lines;
  std::vector<Point> cells;
  /// What the rung would play. Empty if it did not fire.
  std::vector<Point> moves;
  std::vector<Rung> ladder;  ///< The rungs that the AI has switched on, in order.

  bool fired() const { return !moves.empty(); }
};

/// Only with the last rung switched off. The first empty cell is played.
struct NoRungApplied {};

struct TreeSearched {
  SearchResult search;
};

struct ValuesCompared {};

struct ValueTried {
  Branch branch = Branch::Other;
  bool fired = false;
  /// For defend: the moves that were seen to lose, and whether the move blocks a win.
  std::vector<Point> losing;
  bool blocks = false;
};

struct CoinTossed {
  Point result;
  bool picked_by_user = false;
};

struct CellsScored {
  Role role = Role::Attack;
  Point best;
};

struct FoulsDropped {
  std::vector<Point> points;
};

struct HighestTaken {
  std::vector<Point> tied;  ///< The winner first.
  TieBreak tie_break = TieBreak::Leftmost;
};

struct BranchTried {
  Branch branch = Branch::Other;
  bool fired = false;
  int threshold = 0;           ///< For attack and defend.
  std::optional<Point> rival;  ///< For special: the forbidden point with the highest total.
};

struct GameSolved {
  solver::PerfectPlay play;
};

struct WorthTried {
  Branch branch = Branch::Other;
  bool fired = false;
  /// Those proven to win for attack, to lose for special and defend, and to draw for other.
  std::vector<Point> points;
};

struct BestTaken {
  std::vector<Point> tied;  ///< The winner first.
};

struct LineForeseen {
  std::vector<Move> line;
};

/// The engine's evaluation: the terms of all cells, and one for having the move.
struct Evaluated {
  engine::Situation situation = engine::Situation::Calm;
  int attack = 0;
  int defense = 0;
  int tempo = 0;  ///< With what a network adds that belongs to no point.
  int score = 0;
  double win_rate = 0.5;
};

struct MovesNoticed {
  std::vector<Point> points;
};

/// Depths of the engine's search that agree on the move, with the line of the last.
struct Deepened {
  int from = 0;
  int to = 0;
  std::uint64_t nodes = 0;  ///< Since the search began.
  engine::Line line;
  std::optional<Point> replaced;  ///< The best move until then.
};

struct PurposeTried {
  Branch branch = Branch::Other;
  bool fired = false;
};

/// Every legal point is a side of the coin.
struct ChanceTaken {};

struct BoxOpened {
  Box box;
};

/// Or none, if the box is empty or there is no box.
struct BeadDrawn {
  Branch branch = Branch::Other;
};

struct NoLegalPoint {};

struct MoveChosen {};

}  // namespace step

using Step =
    std::variant<step::LinesCounted, step::RungTried, step::NoRungApplied, step::TreeSearched,
                 step::ValuesCompared, step::ValueTried, step::CoinTossed, step::CellsScored,
                 step::FoulsDropped, step::HighestTaken, step::BranchTried, step::GameSolved,
                 step::WorthTried, step::BestTaken, step::LineForeseen, step::Evaluated,
                 step::MovesNoticed, step::Deepened, step::PurposeTried, step::NoLegalPoint,
                 step::MoveChosen, step::ChanceTaken, step::Reported, step::RoundsPlayed,
                 step::VisitsCompared, step::WinRateTried, step::BoxOpened, step::BeadDrawn>;

struct BranchVerdict {
  Branch branch;
  bool fired;
};

/// The branch that a step tests, if it tests one.
std::optional<BranchVerdict> verdict_of(const Step& step);

}  // namespace stonelens::ai
