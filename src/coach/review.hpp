#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "protocol/search_engine.hpp"
#include "solver/budget.hpp"
#include "solver/forced_win.hpp"
#include "study/study.hpp"

/// Where did a game turn?
namespace stonelens::coach {

/// Those from `Lost` to `Foul` are proven; the two before are the engine's estimates.
enum class Grade : std::uint8_t {
  Fine,
  Mistake,
  Blunder,
  Lost,  ///< The opponent wins by force, but no better move is known.
  MissedWin,
  AllowedWin,
  ThrewAwayWin,
  ThrewAwayDraw,
  Foul,
  Opening,  ///< An opening procedure fixes it, so it is not graded.
};

struct ReviewedMove {
  NodeId node = NodeId::None;
  int number = 0;  ///< From 1.
  Move move;
  Grade grade = Grade::Fine;
  /// Black's share of the point after the move. Empty if no search can tell.
  std::optional<double> black_rate;
  bool rate_is_proven = false;
  /// The share of the point that the engine thinks the move gave away.
  double loss = 0;
  std::vector<Point> better;
  /// Both start before the move: one with `better`, and one with the move and what punishes it.
  std::vector<Move> better_line;
  std::vector<Move> refutation;
  /// Of the win that was missed or allowed.
  solver::WinKind kind = solver::WinKind::Vcf;

  bool is_proven() const { return grade >= Grade::Lost && grade != Grade::Opening; }
  bool is_turning_point() const {
    return grade != Grade::Fine && grade != Grade::Lost && grade != Grade::Opening;
  }
  /// "??" or "?". Empty for a move that is no turning point.
  std::string_view sign() const {
    if (!is_turning_point()) return "";
    return grade == Grade::Mistake ? "?" : "??";
  }
};

struct Review {
  /// Up to the end of the game. After a stop, only those that had their first look.
  std::vector<ReviewedMove> moves;
  bool stopped = false;
  /// Why estimates are missing: the engine failed, or gave no scores. The proofs are all there.
  std::optional<Problem> engine_problem;
  /// The whole proofs behind the verdicts. A review that was read from text has none.
  std::vector<solver::ProofTable> proofs;

  /// The loser's last turning point. Null if there is none, or if it left the game open.
  const ReviewedMove* decisive() const;
};

/// The nodes for each position of a quick, a normal and a deep review.
inline constexpr std::array<std::uint64_t, 3> kReviewNodes = {30'000, 160'000, 1'000'000};

struct ReviewOptions {
  /// For the engine's first search of each position; the others get multiples. Limits are counted
  /// in nodes so that a review comes out the same on any machine.
  std::uint64_t nodes = kReviewNodes[1];
  int threads = 1;
  std::stop_token stop;
  solver::Progress* progress = nullptr;  ///< Its parts are the moves.
  protocol::Program program;             ///< Ours unless it has a path. Each thread runs one.
  /// If it is set, it takes the place of `nodes`.
  std::optional<std::chrono::milliseconds> time;
  /// Gets what is known so far, on the calling thread.
  std::function<void(Review)> show;
};

/// Reviews the line that ends on the node.
Review review(const Study& study, NodeId end, const ReviewOptions& options);

}  // namespace stonelens::coach
