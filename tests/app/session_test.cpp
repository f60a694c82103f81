#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;

TEST(Sessions, RunSideBySideOnOneSetOfServices) {
  for (const Threads threads : {Threads::One, Threads::Many}) {
    TestApp folders({}, threads);
    app::Environment environment = folders.environment();
    environment.state_dir /= "tabs";
    {
      app::Services services(environment);
      app::Session playing(services);
      app::Session analyzing(services);
      const auto pass = [&](std::chrono::milliseconds time) {
        services.tick(services.now + time);
        services.executor.run_until(app::Priority::Proof, [&] {
          playing.tick();
          analyzing.tick();
          return false;
        });
      };
      playing.execute({app::new_game, {.rules = kTicTacToe, .players = {"", "ladder"}}, {}});
      analyzing.execute({app::new_game, {.rules = kTicTacToe}, {}});
      playing.execute({&app::Play::move, at("a3", kTicTacToe.size)});
      analyzing.execute({&app::OpenStudy::set_workspace, app::Workspace::Analyze});
      analyzing.execute({&app::Play::move, at("b2", kTicTacToe.size)});
      pass(0s);
      pass(2s);

      EXPECT_EQ(playing.open.game().moves().size(), 2U);
      EXPECT_EQ(playing.explain.thought()->question.position, playing.open.position());
      EXPECT_EQ(playing.analyze.proofs.perfect().output(), nullptr);
      EXPECT_EQ(analyzing.open.game().moves().size(), 1U);
      EXPECT_EQ(analyzing.analyze.proofs.perfect().output()->cells.size(), 8U);
    }
    EXPECT_THAT(app::find_leftovers(environment), testing::SizeIs(2));
  }
}

TEST(Sessions, AnythingThatChangesThePositionOrTheViewOfItStopsTheAi) {
  const std::vector<app::Command> distractions = {
      {&app::Editing::set_comment, "a note"},
      {&app::Editing::turn, kRotateRight},
      {&app::Editing::set_ai, "minimax"},
      {&app::OpenStudy::set_mode, app::Mode::Edit},
      {&app::OpenStudy::set_workspace, app::Workspace::Lab},
      {&app::Stepper::step_by, 1},
      {&app::Learn::set_prediction, TaskKind::AiMove},
      {&app::Services::set_settings, {.ai_waits = true}},
      &app::Play::pause};
  for (const app::Command& distraction : distractions) {
    TestApp app;
    app.new_game(kTicTacToe, "", "ladder");
    app.play("1");
    ASSERT_TRUE(app.session().play.is_ai_playing());
    app.run(distraction);
    app.pass_time(2s);
    EXPECT_EQ(app.session().open.game().moves().size(), 1U) << &distraction - distractions.data();
  }
}

TEST(Sessions, ACommandNeverWaitsForBackgroundWork) {
  TestApp app(document_of(usual(Rule::Renju), "h8 i9 j10"));
  app::Session& session = app.app().session();
  session.execute({&app::Editing::go, app::Heading::Back});
  EXPECT_EQ(session.explain.insight(), nullptr);
  app.app().settle();
  EXPECT_EQ(session.explain.thought()->question.position, session.open.position());
}

}  // namespace

}  // namespace stonelens::test
