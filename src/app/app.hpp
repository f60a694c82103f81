#pragma once

#include <optional>

#include "app/tabs.hpp"

namespace stonelens::app {

/// The whole application without a window: the services, and a session for each tab.
class App {
 public:
  /// Without a document it brings back what the last window had, or else shows Home.
  explicit App(Environment environment, std::optional<Loaded> start = {},
               Clock::time_point now = Clock::now(), std::optional<Workspace> workspace = {});

  Tabs& tabs() { return tabs_; }
  /// That of the tab that is shown.
  Session& session() { return tabs_.shown(); }
  const Session& session() const { return tabs_.shown(); }

  /// Takes in the results of background work, and does what has fallen due.
  void tick(Clock::time_point now);
  /// When `tick` next has something to do by the clock.
  Deadline next_deadline() const;
  /// Whether the picture is about to change, as quick work is under way.
  bool is_waiting() const { return services_.executor.is_busy(Priority::Quick); }

  /// For an end that cannot be put off: stores the settings and the open studies, for at most this
  /// long. Returns whether no unsaved work would be lost.
  bool keep_everything(std::chrono::milliseconds patience);
  bool is_kept() const;

  /// For screenshots and tests: the first waits for the quick background work, and the second for
  /// the searches too, until the engine has lines worth showing.
  void settle();
  void finish_searches();

 private:
  Services services_;
  Tabs tabs_{services_};
};

}  // namespace stonelens::app
