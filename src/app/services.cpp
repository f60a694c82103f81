#include "app/services.hpp"

#include "base/translation.hpp"

namespace stonelens::app {

Services::Services(Environment world, Clock::time_point start)
    : environment(std::move(world)),
      now(start),
      executor(environment.has_threads, environment.wake, environment.make_fiber),
      settings_file_(environment, executor) {
  if (const Result<Settings> loaded = settings_file_.load()) {
    settings = *loaded;
  } else {
    tell(tr("Using the default settings: {cause}.", "cause"_a = loaded.error().message),
         Severity::Warning);
  }
}

Services::~Services() {
  settings_file_.close(settings);
}

void Services::tick(Clock::time_point time) {
  now = time;
  executor.deliver();
  memory.follow();
  notices.expire(now);
  if (const auto stored = settings_file_.follow(settings, now); !stored)
    tell(tr("The settings were not saved: {cause}.", "cause"_a = stored.error().message),
         Severity::Warning);
}

Deadline Services::next_deadline() const {
  Deadline deadline = settings_file_.due();
  for (const Notice& notice : notices.shown()) deadline = soonest({deadline, notice.until});
  return deadline;
}

}  // namespace stonelens::app
