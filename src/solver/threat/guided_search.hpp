#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/engine.hpp"
#include "solver/threat/book.hpp"
#include "solver/threat/prover.hpp"

namespace stonelens::solver::threat {

/// What beats each of the defender's moves in one position.
struct Cover {
  AttackKind kind = AttackKind::Forcing;
  std::vector<Answer> answers;
  WinId otherwise = WinId::None;
};

/// One thread's search for a win of the position's side to move. It takes turns between the
/// `Prover` and the engine, whose moves it plays out against every reply. Its wins are the book's.
class GuidedSearch {
 public:
  GuidedSearch(const Position& position, WinKind kind, Book& book, SharedBudget& budget);

  Prover& prover() { return prover_; }
  void place(Spot spot, Side side);
  void take_back();

  /// Spends a small multiple of `effort` in nodes, and goes on from there at the next call. It is
  /// final without a win only if there is none by threats, whatever the kind.
  Finding take_turn(std::uint64_t effort, Prover::Extra extra = 0);
  /// The same with the defender to move: the answers to every move, if all are found.
  std::optional<Cover> beat_every_move(std::uint64_t effort);
  /// Whether one of the book's wins holds here.
  bool still_wins(WinId win);

  /// The engine's last word on the position of the last turn, for the attacker.
  const std::optional<engine::Line>& opinion() const { return opinion_; }
  /// The prover filled all of its memory in one turn.
  bool is_out_of_memory() const { return is_out_of_memory_; }
  /// Gets the defender's first moves as its parts.
  void report_to(Progress* progress) { progress_ = progress; }

 private:
  Book::Key key() { return Book::key_of(prover_.board().hash(), attacker_); }
  bool is_over() const { return budget_.is_spent() || budget_.nodes() >= give_up_at_; }
  void start_turn(std::uint64_t effort);
  WinId known_win();
  Finding by_threats(std::uint64_t nodes, Prover::Extra extra);
  std::optional<engine::Line> ask_engine(std::uint64_t nodes, std::span<const Spot> tried);
  std::optional<std::vector<Point>> moves_to_try(std::span<const Spot> tried);
  bool is_worth_trying(const engine::Line& line, std::uint64_t nodes) const;
  WinId attack(Prover::Extra extra);
  WinId try_plan();
  WinId try_move(Spot move, std::optional<Spot> reply);
  std::optional<Cover> defend(std::optional<Spot> strongest, std::uint64_t effort_for_each = 0);
  bool answer_all(std::vector<Spot> replies, Cover& cover, std::uint64_t effort_for_each);
  std::optional<std::vector<Spot>> list_replies(Cover& cover, std::optional<Spot> strongest);
  bool answer(Spot reply, Cover& cover, std::span<const Symmetry> symmetries);
  WinId familiar_win(Spot reply, const Cover& cover);

  Position position_;
  Side attacker_;
  Side defender_;
  WinKind kind_;
  Book& book_;
  SharedBudget& budget_;
  Prover prover_;
  std::vector<Spot> path_;
  std::unique_ptr<engine::Engine> engine_;
  std::size_t engine_memory_;
  std::optional<engine::Line> opinion_;
  Progress* progress_ = nullptr;
  std::size_t progress_depth_ = 1;
  std::uint64_t most_per_position_ = 0;
  std::uint64_t give_up_at_ = 0;
  bool is_out_of_memory_ = false;
  /// The countermove and killer heuristics, with whole wins for moves.
  std::vector<WinId> last_answers_;
  std::array<WinId, 3> killers_ = {WinId::None, WinId::None, WinId::None};
};

}  // namespace stonelens::solver::threat
