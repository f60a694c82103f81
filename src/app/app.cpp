#include "app/app.hpp"

namespace stonelens::app {

App::App(Environment environment, std::optional<Loaded> start, Clock::time_point now,
         std::optional<Workspace> workspace)
    : services_(std::move(environment), now) {
  tabs_.begin(std::move(start), workspace);
  tabs_.tick();
  if (workspace) session().execute({&OpenStudy::set_workspace, *workspace});
}

void App::tick(Clock::time_point now) {
  services_.tick(now);
  tabs_.tick();
}

Deadline App::next_deadline() const {
  // Nothing tells the window that a bot's file was saved.
  constexpr std::chrono::seconds kLookAtBot(1);
  const bool shows_bot = session().shows_board() && std::ranges::any_of(kSides, [&](Side side) {
                           return session().open.ai_for(side)->decide.outsider() != nullptr;
                         });
  return soonest({services_.next_deadline(), tabs_.next_deadline(),
                  shows_bot ? Deadline(services_.now + kLookAtBot) : Deadline()});
}

bool App::keep_everything(std::chrono::milliseconds patience) {
  tick(services_.now);
  services_.keep_settings_now();
  for (const auto& each : tabs_.all()) each->files.keep_now();
  const Clock::time_point end = Clock::now() + patience;
  services_.executor.run_until(Priority::Quick, [&] {
    tick(services_.now);
    return Clock::now() >= end;
  });
  return is_kept();
}

bool App::is_kept() const {
  return std::ranges::all_of(tabs_.all(), [](const auto& each) { return each->files.is_kept(); });
}

void App::settle() {
  services_.executor.run_until(Priority::Quick, [this] {
    tick(services_.now);
    return false;
  });
}

void App::finish_searches() {
  constexpr int kDepthWorthShowing = 6;
  const Analyst& analyst = session().analyze.analyst;
  for (const Priority priority : {Priority::Proof, Priority::Endless}) {
    services_.executor.run_until(priority, [&] {
      tick(services_.now);
      return priority == Priority::Endless && analyst.has_answered() &&
             analyst.output().report.depth >= kDepthWorthShowing;
    });
  }
}

}  // namespace stonelens::app
