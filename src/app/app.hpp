#pragma once

#include <optional>

#include "app/settings_file.hpp"
#include "app/state.hpp"

namespace stonelens::app {

/// The whole application without a window. It runs commands, and after each brings what is derived
/// from the document up to date.
class App {
 public:
  /// Without a document it recovers the work of a killed window, or else opens the welcome game.
  explicit App(Environment environment, std::optional<Loaded> start = {},
               Clock::time_point now = Clock::now());
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  const State& state() const { return state_; }

  void execute(const Command& command);

  /// Collects background results and does what has fallen due.
  void tick(Clock::time_point now);
  /// When `tick` next has something to do by the clock.
  std::optional<Clock::time_point> next_deadline() const;
  /// For screenshots and tests: the first waits for the quick background work, the second for the
  /// searches too.
  void settle();
  void finish_searches();

 private:
  void store_settings();
  void refresh();
  void follow_engines();
  void collect_engine_move(std::chrono::milliseconds patience);
  std::optional<Clock::time_point> ai_move_due() const;
  void accept(std::optional<Insight> insight);
  void collect_searches(std::chrono::milliseconds patience);
  void collect(std::chrono::milliseconds patience);

  State state_;
  SettingsFile settings_file_;
  std::uint64_t replayed_view_ = 0;
  std::uint64_t paged_revision_ = 0;
  std::optional<std::pair<RuleSet, std::vector<std::string>>> rostered_;
  std::optional<InsightRequest> request_;
  Job<Insight> thinking_;
  Job<std::optional<explain::Statement>> checking_;
};

}  // namespace stonelens::app
