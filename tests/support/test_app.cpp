#include "support/test_app.hpp"

#include "app/file_commands.hpp"
#include "app/play_commands.hpp"
#include "formats/move_list.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {

app::Document document_of(const RuleSet& rules, std::string_view moves) {
  return app::Document(study_of(rules, moves));
}

TestApp::TestApp(std::optional<app::Document> start) {
  app_ = std::make_unique<app::App>(
      environment(), start ? std::optional(app::Loaded{std::move(*start)}) : std::nullopt, now_);
  app_->settle();
}

app::Environment TestApp::environment() {
  return {.config_dir = folder_ / ".config",
          .state_dir = folder_ / ".state",
          .examples_dir = source_dir() / "saves",
          .start_dir = folder_.path(),
          .set_clipboard = [this](const std::string& text) { clipboard_ = text; }};
}

void TestApp::run(const app::Command& command) {
  app_->execute(command);
  app_->settle();
}

void TestApp::play(std::string_view moves) {
  for (const std::string& move : split(moves))
    run(app::cmd::Play{at(move, state().position().rules.size)});
}

void TestApp::new_game(const RuleSet& rules, std::string black, std::string white) {
  run(app::cmd::NewGame{{.rules = rules, .players = {std::move(black), std::move(white)}}});
  run(app::cmd::AnswerPrompt{app::cmd::Answer::No});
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
  return formats::write_moves(state().game.moves(), state().position().rules.size);
}

std::string TestApp::main_line() const {
  return formats::write_moves(stonelens::main_line(state().study().tree),
                              state().position().rules.size);
}

std::string TestApp::notices() const {
  std::string text;
  for (const app::Notice& notice : state().notices.shown()) text += notice.text + "\n";
  return text;
}

}  // namespace stonelens::test
