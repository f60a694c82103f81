#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;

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
