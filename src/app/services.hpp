#pragma once

#include <string>

#include "app/analyze/memory.hpp"
#include "app/environment.hpp"
#include "app/notices.hpp"
#include "app/settings/settings_file.hpp"
#include "app/work/executor.hpp"

namespace stonelens::app {

/// What all the sessions of a window share.
struct Services {
  explicit Services(Environment world, Clock::time_point start = Clock::now());
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services();

  /// Delivers the results of background work, and does what has fallen due.
  void tick(Clock::time_point time);
  Deadline next_deadline() const;
  void keep_settings_now() { settings_file_.hurry(); }

  void tell(std::string text, Severity severity = Severity::Info) {
    notices.post(severity, std::move(text), now);
  }
  void set_settings(Settings changed) { settings = std::move(changed); }

  const Environment environment;
  Clock::time_point now;
  Executor executor;
  Notices notices;
  Settings settings;
  Memory memory{*this};

 private:
  SettingsFile settings_file_;
};

}  // namespace stonelens::app
