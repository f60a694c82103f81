#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/pattern_board.hpp"
#include "solver/forced_win.hpp"
#include "solver/threat/expander.hpp"
#include "solver/threat/four_search.hpp"
#include "solver/threat/graph.hpp"

namespace stonelens::solver::threat {

/// Depth-first proof-number search for a win of the position's side to move. What it learns is
/// kept, so a call that the budget halted can be repeated to go on.
class Prover {
 public:
  /// With `WinKind::Vcf`, the only quiet moves of `prove` are blocks of the defender's fours.
  Prover(const Position& position, WinKind kind, SharedBudget& budget);

  /// Stones that probably change nothing, as a hash: the position without them gives hints.
  using Extra = std::uint64_t;

  engine::PatternBoard& board() { return board_; }
  FourSearch& fours() { return tables_->fours; }
  const WinStore& wins() const { return tables_->wins; }
  /// Null for `WinKind::Vcf`.
  Guide* guide() { return guide_.get(); }

  void place(Spot spot, Side side);
  void take_back();

  Finding prove();
  Finding prove(Extra extra);
  /// The same with one more stone of the defender, guided by what won without it.
  Finding prove_after(Spot defense);
  /// Frees its memory. No `WinId` of its own holds after that.
  void forget();

 private:
  struct Tables {
    explicit Tables(Prover& owner);

    WinStore wins;
    FourSearch fours;
    Graph graph;
    Expander expander;
  };

  /// The child that is nearest to deciding a node.
  struct Choice {
    Edge* edge = nullptr;  ///< Null if the node's next stage is the best thing to try.
    Numbers parent;
    Numbers child;
    std::uint32_t rival = Numbers::kNever;  ///< The deciding number of the second best.
  };

  void start_attack(Node& node, Extra extra);
  void attack(Node& node, Numbers bounds, Extra extra);
  void defend(Node& node, Numbers bounds, Extra extra);
  Choice choose_attack(const Node& node);
  Choice choose_defense(const Node& node);
  Node& enter(Edge& edge, Side to_move);

  WinId record_win(const Edge& edge);

  Side attacker_;
  Side defender_;
  SharedBudget& budget_;
  engine::PatternBoard board_;
  WinKind kind_;
  std::unique_ptr<Guide> guide_;
  std::optional<Tables> tables_;
};

}  // namespace stonelens::solver::threat
