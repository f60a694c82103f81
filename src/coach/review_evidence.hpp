#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "coach/review.hpp"
#include "solver/move_check.hpp"

/// The searches of a review.
namespace stonelens::coach {

/// A position, and what is known of it for the side to move.
struct Evidence {
  enum class Look : std::uint8_t { None, First, Second };

  Position position;
  std::vector<Move> history;
  /// If not empty, only these moves count.
  std::vector<Point> only;
  /// In the game: the move that was played, and where that led if the game went on.
  std::optional<Point> played;
  Evidence* next = nullptr;

  Look look = Look::None;
  std::optional<engine::Line> best;
  bool awaits_prover = false;
  /// The main line of a proof.
  std::vector<Move> win;
  solver::WinKind kind = solver::WinKind::Vcf;
  bool is_lost = false;

  bool is_won() const { return !win.empty(); }
  bool is_proven() const { return is_won() || is_lost; }
  /// The mover's share of the point.
  std::optional<double> share() const;
};

class Searches {
 public:
  Searches(const ReviewOptions& options, const RuleSet& rules);

  /// The engine takes its next look at each of them.
  void estimate(std::span<Evidence* const> positions);
  /// Tries those that have had a look since the last call, from the last to the first, so that each
  /// can build on what follows it.
  void prove(std::deque<Evidence>& positions);
  /// For a position that the engine has no score for, or that perfect play can solve.
  solver::MoveCheck check(const Position& position, Point move) const;

  std::optional<Problem> failure() const;
  std::vector<solver::ProofTable> tables() const {
    return {tables_[Side::Black], tables_[Side::White]};
  }

 private:
  struct Analyst {
    std::unique_ptr<protocol::SearchEngine> engine;
    std::optional<Problem> failure;
  };

  solver::Budget budget(double share) const;
  void estimate(Evidence& evidence, Analyst& analyst) const;
  void prove_win(Evidence& evidence, const Evidence* next, solver::ProofTable& table) const;
  void prove_loss(Evidence& evidence, const Evidence* next, solver::ProofTable& table) const;

  const ReviewOptions& options_;
  std::vector<Analyst> analysts_;
  /// A table for each winner keeps the results the same on any number of threads.
  PerSide<solver::ProofTable> tables_;
};

}  // namespace stonelens::coach
