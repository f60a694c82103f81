#pragma once

#include <memory>
#include <vector>

#include "ai/move_ranking.hpp"
#include "engine/engine.hpp"
#include "protocol/brain/inbox.hpp"

namespace stonelens::protocol {

/// Our engine, as the manager's commands use it: a waiting command can cut a search short.
class Thinker {
 public:
  explicit Thinker(Inbox& inbox) : inbox_(inbox) {}

  /// Makes the engine and the rule's tables, unless they are there, so that no move pays for them.
  Result<void> prepare(const engine::Options& options, const RuleSet& rules);
  void forget();

  /// For a board with an empty point. The report has a line even if the game is over by our rules,
  /// or every point is forbidden: the manager is the referee.
  engine::Report search(const Position& position, const engine::Limits& limits,
                        const engine::Listener& listener = {});
  /// For many short searches. A waiting command ends them all.
  ai::SearchBudget budget(const engine::Limits& limits);
  /// Another for each opening, and the same ones in each run.
  std::uint64_t next_seed() { return ++openings_; }
  /// Three first moves that leave neither side much ahead.
  std::vector<Point> even_opening(const RuleSet& rules, const engine::Limits& limits);

 private:
  Inbox& inbox_;
  engine::Options options_;
  std::unique_ptr<engine::Engine> engine_;
  std::uint64_t openings_ = 0;
};

}  // namespace stonelens::protocol
