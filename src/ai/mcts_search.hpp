#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ai/playout.hpp"
#include "ai/search_trace.hpp"

namespace stonelens::ai {

struct MctsNode {
  NodeIndex parent = kNoNode;
  NodeIndex first_child = 0;
  Tally tally;  ///< The root's is for the side that is not to move.
  /// All are listed when the first is expanded, and they are expanded in order.
  std::uint16_t child_count = 0;
  std::uint16_t ply = 0;
  std::optional<Point> move;  ///< Empty for a pass, and at the root.

  auto children() const { return std::views::iota(first_child, first_child + child_count); }
};

/// win rate + c * sqrt(ln(the parent's visits) / visits), the same to the last bit on any machine.
class Uct {
 public:
  Uct(double exploration, int parent_visits);

  /// Both need a visit.
  double bonus(const Tally& child) const;
  double operator()(const Tally& child) const { return child.win_rate() + bonus(child); }

 private:
  double spread_;
};

/// The root's moves, best first, and the line that starts with the best.
MctsResult result_of(std::span<const MctsNode> nodes, Side mover, const MctsSettings& settings);

/// UCT, one round at a time. The same position and settings always give the same rounds.
class MctsSearch {
 public:
  struct Round {
    NodeIndex leaf = kRootNode;  ///< Where the simulation began.
    bool expands = false;  ///< The leaf is new. If not, the game ends there or the tree is full.
    std::optional<Side> winner;
  };

  MctsSearch(const Position& position, const MctsSettings& settings,
             std::uint32_t most_nodes = kMaxMctsNodes);

  /// Rounds need one.
  bool has_move() const { return nodes_[kRootNode].child_count > 0; }
  /// Appends the simulated moves, if there is a place for them.
  Round play_round(std::vector<std::optional<Point>>* simulated = nullptr);

  int rounds() const { return nodes_[kRootNode].tally.visits; }
  const std::vector<MctsNode>& nodes() const { return nodes_; }
  MctsResult result() const;

 private:
  void list_children(NodeIndex parent);
  NodeIndex next_child(const MctsNode& parent) const;
  Round descend();

  Side mover_;
  MctsSettings settings_;
  std::uint32_t most_nodes_;
  bool is_full_ = false;
  Playout game_;
  std::vector<MctsNode> nodes_;
};

}  // namespace stonelens::ai
