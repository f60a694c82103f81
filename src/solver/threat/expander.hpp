#pragma once

#include <optional>
#include <vector>

#include "solver/forced_win.hpp"
#include "solver/threat/four_search.hpp"
#include "solver/threat/graph.hpp"
#include "solver/threat/guide.hpp"

namespace stonelens::solver::threat {

/// What a move must be to count in a win by threats. Each call takes the node of the board's
/// position one stage further, or decides it, or does nothing if the budget halts.
class Expander {
 public:
  Expander(engine::PatternBoard& board, Side attacker, WinKind kind, FourSearch& fours,
           WinStore& wins, Graph& graph, SharedBudget& budget, Guide* guide = nullptr);

  /// `hint` is a move that won in a position much like this.
  void expand_attack(Node& node, std::optional<Spot> hint);
  void expand_defense(Node& node);

 private:
  void add_likely_attacks(std::optional<Spot> hint);
  void add_other_threats(const Node& node);
  void add_defenses(WinId threat);
  void add_blocks(Spot five, Side side);
  void finish(Node& node, Stage stage);

  engine::PatternBoard& board_;
  Side attacker_;
  Side defender_;
  WinKind kind_;
  FourSearch& fours_;
  WinStore& wins_;
  Graph& graph_;
  SharedBudget& budget_;
  Guide* guide_;
  std::vector<Edge> edges_;
};

}  // namespace stonelens::solver::threat
