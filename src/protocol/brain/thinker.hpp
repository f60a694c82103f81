#pragma once

#include <memory>
#include <vector>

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
  /// Three first moves that leave neither side much ahead.
  std::vector<Point> even_opening(const RuleSet& rules, engine::Limits limits);

 private:
  Inbox& inbox_;
  engine::Options options_;
  std::unique_ptr<engine::Engine> engine_;
};

}  // namespace stonelens::protocol
