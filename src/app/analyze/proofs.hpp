#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "app/part.hpp"
#include "coach/review.hpp"
#include "engine/report.hpp"
#include "solver/defenses.hpp"
#include "solver/forced_win.hpp"
#include "solver/perfect.hpp"

namespace stonelens::app {

enum class Search : std::uint8_t { Perfect, Win, Defenses, Claims };

struct SearchOptions {
  solver::WinKind kind = solver::WinKind::Vct;
  std::chrono::seconds time{5};  ///< For each search.

  friend bool operator==(const SearchOptions&, const SearchOptions&) = default;
};

struct FoundWin {
  solver::WinSearch search;
  /// A win by fours is also the answer to the question about threats, and the shorter one.
  solver::WinKind kind;
  Side attacker;
};

/// What the prover made of an engine's claims.
struct CheckedClaims {
  std::optional<FoundWin> win;
  std::vector<solver::Refuted> losing;
};

/// The solver's searches of the position shown, and the user's walk through a proof.
class Proofs : Part {
 public:
  struct Problem {
    Position position;
    SearchOptions options;
    std::shared_ptr<Keeper> keeper;
    /// What a review has proven. It only saves time, so it is no reason to search again.
    std::vector<solver::ProofTable> known;

    friend bool operator==(const Problem& a, const Problem& b) {
      return a.position == b.position && a.options == b.options;
    }
  };

  Proofs(Services& services, OpenStudy& open);

  /// `lines` are the engine's. Those that claim a win or a loss go to the prover.
  void follow(std::span<const engine::Line> lines, const coach::Review* review = nullptr);

  void set_options(SearchOptions options) { options_ = options; }
  /// If a stop has cut any search short.
  void search_again();
  /// The running search gives what it has, and the others never start.
  void stop();
  /// Goes so many moves into the line shown, and on to the attacker's next move if need be, so that
  /// the defender is to move. 0 ends the walk.
  void walk_to(std::size_t moves);
  /// The defender's move in the walk. The proof answers it.
  void try_defense(std::optional<Point> point);
  void add_to_study();

  const SearchOptions& options() const { return options_; }
  const Query<Problem, solver::PerfectPlay>& perfect() const { return perfect_; }
  const Query<Problem, FoundWin>& win() const { return win_; }
  const Query<Problem, solver::Defenses>& defenses() const { return defenses_; }
  /// The first search that has not ended, with its progress. Empty if all have.
  std::optional<std::pair<Search, const Progress&>> running() const;

  /// The output of `defenses`, which must have one, with the claims that were proven since.
  solver::Defenses known_defenses() const;
  /// The moves that the memory has verified refutations of.
  std::span<const solver::Refuted> remembered_losses() const;
  /// The forced win that was found, or null.
  const FoundWin* found_win() const;
  const solver::Proof* proof() const;
  /// The moves tried in it, ending with the attacker's. Empty outside a walk.
  const std::vector<Move>& walk() const { return walk_; }
  /// Those and the rest of the win; the main line if no walk is under way.
  std::vector<Move> walked_line() const;
  /// The same if the defender answered on this point now. Empty if it may not.
  std::optional<std::vector<Move>> line_if_defended(std::optional<Point> defense) const;
  /// The move on this point and the forced win that follows it, if it fails as a defense.
  std::optional<std::vector<Move>> refutation_of(Point point) const;

 private:
  struct Claims {
    Problem problem;
    std::vector<engine::Line> lines;
    solver::ProofTable table;
  };

  void follow_memory();
  void follow_claims(std::span<const engine::Line> lines);
  static CheckedClaims check(const Claims& claims, const Work<CheckedClaims>& work);

  SearchOptions options_;
  std::optional<Problem> searched_;
  Query<Problem, solver::PerfectPlay> perfect_;
  Query<Problem, FoundWin> win_;
  Query<Problem, solver::Defenses> defenses_;
  Query<Claims, CheckedClaims> claims_;
  Query<Problem, solver::Defenses> remembered_;
  std::vector<Move> walk_;
};

}  // namespace stonelens::app
