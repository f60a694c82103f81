#include "support/test_app.hpp"

#include "app/home.hpp"
#include "formats/move_list.hpp"
#include "os/folders.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {

app::Document document_of(const RuleSet& rules, std::string_view moves) {
  return app::Document(study_of(rules, moves));
}

app::Document casual_sample() {
  Study study = app::sample_study(app::Sample::FiveInARow);
  study.header.rules.rule = Rule::Casual;
  return app::Document(std::move(study));
}

std::unique_ptr<app::App> start(const app::Environment& environment) {
  auto app = std::make_unique<app::App>(environment);
  app->settle();
  return app;
}

TestApp::TestApp(std::optional<app::Document> start, Threads threads, System system)
    : threads_(threads), system_(system) {
  app_ = std::make_unique<app::App>(environment(),
                                    app::Loaded{start ? std::move(*start) : casual_sample()}, now_);
  app_->settle();
}

app::Environment TestApp::environment() {
  return {.config_dir = folder_ / ".config",
          .state_dir = folder_ / ".state",
          .examples_dir = os::examples_dir(),
          .start_dir = folder_.path(),
          .set_clipboard = [this](const std::string& text) { clipboard_ = text; },
          .has_threads = threads_ == Threads::Many,
          .make_page = system_ == System::Browser ? app::PageMaker(std::plus()) : nullptr};
}

void TestApp::run(const app::Command& command) {
  app_->session().execute(command);
  app_->settle();
}

void TestApp::play(std::string_view moves) {
  for (const std::string& move : split(moves))
    run({&app::Play::move, at(move, session().open.position().rules.size)});
}

void TestApp::new_game(const RuleSet& rules, std::string black, std::string white) {
  run({app::new_game, {.rules = rules, .players = {std::move(black), std::move(white)}}, {}});
  run({&app::Files::answer, app::Answer::No});
}

void TestApp::pass_time(std::chrono::milliseconds time) {
  constexpr std::chrono::milliseconds kTick(100);
  for (const auto end = now_ + time; now_ < end;) {
    app_->tick(now_ += kTick);
    app_->settle();
  }
}

void TestApp::restart() {
  app_.reset();
  app_ = std::make_unique<app::App>(environment(), std::nullopt, now_);
  app_->settle();
}

std::string TestApp::moves() const {
  return formats::write_moves(session().open.game().moves(), session().open.position().rules.size);
}

std::string TestApp::main_line() const {
  return formats::write_moves(stonelens::main_line(session().open.tree()),
                              session().open.position().rules.size);
}

std::string TestApp::notices() const {
  std::string text;
  for (const app::Notice& notice : session().services.notices.shown()) text += notice.text + "\n";
  return text;
}

}  // namespace stonelens::test
