#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/branch.hpp"
#include "ai/search_result.hpp"
#include "rules/position.hpp"

/// What goes into and comes out of a Monte Carlo tree search.
namespace stonelens::ai {

inline constexpr int kMaxRounds = 100'000'000;
/// At 28 bytes each. A full tree stops growing, and the rounds go on from its leaves.
inline constexpr std::uint32_t kMaxMctsNodes = 2'000'000;
/// The win rate from which a move is an attack. As far above 0, the game counts as lost.
inline constexpr int kSurePercent = 90;

/// How a simulated game picks its moves.
enum class Rollout : std::uint8_t {
  Auto,      ///< `Uniform` on up to 16 points, and else `Lines`.
  Uniform,   ///< Any legal point.
  Tactical,  ///< A win, else a block, else any legal point.
  Lines,     ///< A point of one of the fullest open lines, the mover's first.
};

struct MctsSettings {
  int rounds = 5'000;
  double exploration = 1.414;
  Rollout rollout = Rollout::Auto;
  std::uint64_t seed = 1;

  friend bool operator==(const MctsSettings&, const MctsSettings&) = default;
};

/// The rounds that went through a move, as they ended for the side that made it.
struct Tally {
  int visits = 0;
  int won = 0;
  int drawn = 0;

  int lost() const { return visits - won - drawn; }
  /// A draw counts half.
  double wins() const { return ((2.0 * won) + drawn) / 2; }
  double win_rate() const { return visits == 0 ? 0 : wins() / visits; }
  /// Rounded to the nearest.
  int percent() const {
    const std::int64_t halves = (std::int64_t{2} * won) + drawn;
    return visits == 0 ? 0
                       : static_cast<int>(((100 * halves) + visits) / (std::int64_t{2} * visits));
  }
  void add(Side mover, std::optional<Side> winner) {
    ++visits;
    won += winner == mover ? 1 : 0;
    drawn += winner ? 0 : 1;
  }

  friend bool operator==(const Tally&, const Tally&) = default;
};

struct SampledMove {
  Point point;
  Tally tally;

  friend bool operator==(const SampledMove&, const SampledMove&) = default;
};

struct MctsResult {
  MctsSettings settings;  ///< With the rollout that was used.
  int rounds = 0;         ///< Fewer than the settings' after a stop, or when the time ran out.
  bool is_tree_full = false;
  /// The root's moves, best first: by visits, then by wins, then in the order of trying. Empty if
  /// no point is legal.
  std::vector<SampledMove> moves;
  std::vector<Move> line;  ///< The most visited move, its most visited answer, and so on.
};

namespace cause {

/// The rounds through the move: attack is those won, defense those drawn, and the bonus those
/// lost, so the total is its visits.
struct Sampled {
  Tally tally;
};

}  // namespace cause

namespace step {

struct RoundsPlayed {
  MctsResult search;
};

/// On the way, and at the end.
struct VisitsCompared {
  int rounds = 0;
  std::vector<SampledMove> moves;  ///< Best first.
};

struct WinRateTried {
  Branch branch = Branch::Other;
  bool fired = false;
};

}  // namespace step
}  // namespace stonelens::ai
