#include <gmock/gmock.h>

#include "app/clipboard_commands.hpp"
#include "app/edit_commands.hpp"
#include "app/play_commands.hpp"
#include "app/save_commands.hpp"
#include "app/view_commands.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

namespace cmd = app::cmd;
using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Playing, TheAiAnswersAndTakeBackUndoesBothMoves) {
  TestApp app;
  app.new_game(kTicTacToe, "", "ladder");
  app.play("1");
  app.pass_time(1s);
  EXPECT_EQ(app.moves(), "a3 b2");
  app.run(cmd::TakeBack{});
  app.pass_time(2s);
  EXPECT_EQ(app.main_line(), "");
  app.run(cmd::Redo{});
  EXPECT_EQ(app.moves(), "a3 b2");
}

TEST(Playing, TwoAisPlayToTheEnd) {
  TestApp app;
  app.new_game(kTicTacToe, "ladder", "ladder");
  app.pass_time(12s);
  EXPECT_EQ(app.state().game.outcome().status, Status::Draw);
  EXPECT_EQ(app.state().thought(), nullptr);
}

TEST(Playing, AWaitingAiMovesOnlyWhenAskedAndWithTheCoinAsTurned) {
  for (const char* corner : {"a3", "c1"}) {
    TestApp app;
    app.run(cmd::SetSettings{{.ai_waits = true}});
    app.new_game(kTicTacToe, "", "ladder");
    app.play("5");
    app.pass_time(2s);
    app.run(cmd::TurnCoin{at(corner, {3, 3})});
    app.run(cmd::PlayAiMove{});
    EXPECT_EQ(app.moves(), std::string("b2 ") + corner);
    app.run(cmd::Go{cmd::Heading::Back});
    EXPECT_EQ(app.state().thought()->decision.move, at(corner, {3, 3}));
  }
}

TEST(Playing, AForbiddenClickIsRefusedOrLoses) {
  TestApp app;
  app.new_game(usual(Rule::Casual));
  app.play("g8 a1 i8 a3 h7 a5 h9 a7 h8");
  EXPECT_EQ(app.state().game.moves().size(), 8U);
  EXPECT_THAT(app.notices(), HasSubstr("double three"));
  app.run(cmd::SetSettings{{.fouls_lose = true}});
  app.play("h8");
  EXPECT_EQ(app.state().game.outcome().status, Status::WhiteWins);
}

TEST(Playing, StepsPlayByThemselvesAndStopAtTheLast) {
  TestApp app;
  app.run(cmd::ToggleStepPlayback{});
  app.pass_time(2s);
  EXPECT_EQ(app.state().stepper.step, 2);
  app.pass_time(20s);
  EXPECT_EQ(app.state().stepper.step, std::ssize(app.state().thought()->steps) - 1);
  EXPECT_EQ(app.app().next_deadline(), std::nullopt);
}

TEST(Playing, SwitchingTheRuleKeepsTheStones) {
  TestApp app;
  Header header = app.state().study().header;
  const Board board = app.state().position().board;
  EXPECT_EQ(app.state().insight->fouls.forbidden.size(), 1U);
  header.rules.rule = Rule::Freestyle;
  app.run(cmd::SetHeader{header});
  EXPECT_EQ(app.state().position().board, board);
  EXPECT_EQ(app.state().insight->fouls.forbidden.size(), 0U);
}

TEST(Clipboard, APastedLineIsOneEditAndABadOneChangesNothing) {
  TestApp app;
  app.new_game(usual(Rule::Renju));
  app.play("h8 h9");
  app.run(cmd::Paste{"1. H8 I9 2. J10"});
  EXPECT_EQ(app.main_line(), "h8 i9 j10");
  app.run(cmd::CopyMoves{});
  EXPECT_EQ(app.clipboard(), "h8 i9 j10");
  app.run(cmd::Paste{"h8 i9 h8"});
  EXPECT_THAT(app.notices(), HasSubstr("Could not paste"));
  app.run(cmd::Undo{});
  EXPECT_EQ(app.main_line(), "h8 h9");
}

TEST(Clipboard, AGameThatNamesNoRuleGetsTheOneLastChosen) {
  TestApp app;
  app.new_game(usual(Rule::Renju));
  app.new_game(kTicTacToe);
  app.restart();
  app.run(cmd::Paste{"h8 i9 j10"});
  EXPECT_EQ(app.state().position().rules, usual(Rule::Renju));
}

TEST(Clipboard, ASavedGameTakesAVariationButNotAnotherGame) {
  TestApp app(document_of(usual(Rule::Renju), "h8 h9 h6 i10 i6"));
  const auto file = app.folder() / "club.sgf";
  app.run(cmd::SaveTo{file});
  app.run(cmd::Paste{"h8 h9 h6 i10 g7"});
  EXPECT_EQ(app.state().document.title(), "club.sgf");
  app.run(cmd::Undo{});
  app.run(cmd::Paste{"h8 i9 j10"});
  EXPECT_EQ(app.state().document.title(), "Untitled");
  EXPECT_EQ(app.state().position().rules, usual(Rule::Renju));
  EXPECT_EQ(count_moves(app.state().study().tree, NodeId::Root), 3U);
}

}  // namespace
}  // namespace stonelens::test
