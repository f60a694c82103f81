#pragma once

#include <atomic>
#include <stop_token>

#include "ai/mcts_search.hpp"

/// The rounds of a Monte Carlo tree search, written down so that they can be replayed.
namespace stonelens::ai {

/// A trace holds every simulated move, so it ends after so many rounds.
inline constexpr int kMaxTracedRounds = 100'000;

enum class MctsPhase : std::uint8_t { Select, Expand, Simulate, BackUp, Finish };

struct MctsEvent {
  MctsPhase phase = MctsPhase::Finish;
  int round = 0;  ///< From 0. At the finish, the number of rounds.
  /// The child that is selected, or the root if it has an untried move. Later, the round's leaf.
  NodeIndex node = kRootNode;

  /// The rounds that the tallies hold.
  int rounds_counted() const { return round + (phase == MctsPhase::BackUp ? 1 : 0); }
};

/// A round has one `Select` for each move that it follows, or one at the root, and one event for
/// each other phase. The finish is the last event.
struct MctsTrace {
  struct Round : MctsSearch::Round {
    EventIndex back_up = 0;
    std::uint32_t simulated_until = 0;
  };

  Position root;
  MctsResult result;
  std::vector<MctsNode> nodes;  ///< As at the finish.
  std::vector<Round> rounds;
  std::vector<std::optional<Point>> simulated;

  EventIndex last_event() const { return rounds.empty() ? 0 : rounds.back().back_up + 1; }
  MctsEvent event(EventIndex index) const;
  /// Each node's, after so many rounds.
  std::vector<Tally> tallies_after(int count) const;
  /// Adds one round to the tallies of all nodes.
  void count_round(int round, std::span<Tally> tallies) const;

  /// The side that made the node's move.
  Side mover_of(NodeIndex node) const {
    return nodes[node].ply % 2 == 1 ? root.turn : opponent(root.turn);
  }
  std::vector<Move> line_to(NodeIndex node) const;
  /// From the round's leaf to the end of the game.
  std::vector<Move> simulation_of(int round) const;
};

MctsTrace trace_mcts(const Position& position, const MctsSettings& settings,
                     const std::stop_token& stop = {}, std::atomic<float>* share_done = nullptr);

}  // namespace stonelens::ai
