#pragma once

#include <cstddef>
#include <memory>
#include <stop_token>

#include "engine/report.hpp"
#include "rules/position.hpp"

namespace stonelens::engine {

class Model;
struct Tuning;

struct Options {
  int threads = 1;
  /// For the transposition table. Pages are touched only as the search needs them.
  std::size_t memory = std::size_t{64} << 20U;
  /// For trying other weights and another tuning than the engine's own. They must outlive it.
  const Model* model = nullptr;
  const Tuning* tuning = nullptr;

  friend bool operator==(const Options&, const Options&) = default;
};

/// Five in a row, on any board, under every rule.
bool can_play(const RuleSet& rules);

/// Derives the rule's tables, which the first search would otherwise do in its own time.
void prepare(Rule rule);

/// The five-in-a-row engine. It remembers from one search to the next. With one thread and no time
/// limit, the same searches in the same order give the same reports.
class Engine {
 public:
  explicit Engine(Options options = {});
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  /// For rules that it can play and a game that is not over. It answers within a few milliseconds
  /// of a stop, and with a legal move however early that comes.
  Report search(const Position& position, const Limits& asked, const std::stop_token& stop = {},
                const Listener& listener = {});
  void forget();

 private:
  struct Memory;

  std::unique_ptr<Memory> memory_;
};

}  // namespace stonelens::engine
