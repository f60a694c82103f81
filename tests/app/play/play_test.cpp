#include <gmock/gmock.h>

#include "app/edit/clipboard.hpp"
#include "support/bots.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(Playing, TheAiAnswersAndTakeBackUndoesBothMoves) {
  TestApp app;
  app.new_game(kTicTacToe, "", "ladder");
  app.play("1");
  app.pass_time(1s);
  EXPECT_EQ(app.moves(), "a3 b2");
  app.run(&app::Play::take_back);
  app.pass_time(2s);
  EXPECT_EQ(app.main_line(), "");
  app.run(&app::Editing::redo);
  EXPECT_EQ(app.moves(), "a3 b2");
}

TEST(Playing, RenjuHasNoPassInTheFirstThreeMoves) {
  TestApp app(document_of(usual(Rule::Renju), "h8 h9"));
  app.run({&app::Play::move, {}});
  EXPECT_THAT(app.notices(), testing::HasSubstr("no pass in the first three moves"));
  app.play("i9");
  app.run({&app::Play::move, {}});
  EXPECT_EQ(app.moves(), "h8 h9 i9 pass");
}

TEST(Playing, TwoAisPlayToTheEnd) {
  TestApp app;
  app.new_game(kTicTacToe, "ladder", "ladder");
  app.pass_time(12s);
  EXPECT_EQ(app.session().open.game().outcome().status, Status::Draw);
  EXPECT_EQ(app.session().explain.thought(), nullptr);
}

TEST(Playing, AWaitingAiMovesOnlyWhenAskedAndWithTheCoinAsTurned) {
  for (const char* corner : {"a3", "c1"}) {
    TestApp app;
    app.run({&app::Services::set_settings, {.ai_waits = true}});
    app.new_game(kTicTacToe, "", "ladder");
    app.play("5");
    app.pass_time(2s);
    app.run({&app::Explain::turn_coin, at(corner, {3, 3})});
    app.run(app::play_ai_move);
    EXPECT_EQ(app.moves(), std::string("b2 ") + corner);
    app.run({&app::Editing::go, app::Heading::Back});
    EXPECT_EQ(app.session().explain.thought()->decision.move, at(corner, {3, 3}));
  }
}

TEST(Playing, AForbiddenClickIsRefusedOrLoses) {
  TestApp app;
  app.new_game(usual(Rule::Casual));
  app.play("g8 a1 i8 a3 h7 a5 h9 a7 h8");
  EXPECT_EQ(app.session().open.game().moves().size(), 8U);
  EXPECT_THAT(app.notices(), HasSubstr("double three"));
  app.run({&app::Services::set_settings, {.fouls_lose = true}});
  app.play("h8");
  EXPECT_EQ(app.session().open.game().outcome().status, Status::WhiteWins);
}

TEST(Playing, StepsPlayByThemselvesAndStopAtTheLast) {
  TestApp app;
  app.run(&app::Stepper::toggle_playback);
  app.pass_time(2s);
  EXPECT_EQ(app.session().stepper().step(), 2);
  app.pass_time(20s);
  EXPECT_EQ(app.session().stepper().step(), std::ssize(app.session().explain.thought()->steps) - 1);
  EXPECT_EQ(app.app().next_deadline(), std::nullopt);
}

TEST(Playing, TheIdleWindowWakesOnlyWhileABotIsShown) {
  TestApp app;
  app.run({&app::Bots::add, hand_in(app.folder() / "bot.py", "")});
  app.pass_time(60s);
  EXPECT_EQ(app.app().next_deadline(), app.session().services.now + 1s);
  app.run({&app::OpenStudy::choose_bot, ""});
  app.pass_time(60s);
  EXPECT_EQ(app.app().next_deadline(), std::nullopt);
}

TEST(Playing, SwitchingTheRuleKeepsTheStones) {
  TestApp app;
  Header header = app.session().open.study().header;
  const Board board = app.session().open.position().board;
  EXPECT_EQ(app.session().explain.insight()->fouls.forbidden.size(), 1U);
  header.rules.rule = Rule::Freestyle;
  app.run({&app::Editing::set_header, header, false});
  EXPECT_EQ(app.session().open.position().board, board);
  EXPECT_EQ(app.session().explain.insight()->fouls.forbidden.size(), 0U);
}

TEST(Clipboard, APastedLineIsOneEditAndABadOneChangesNothing) {
  TestApp app;
  app.new_game(usual(Rule::Renju));
  app.play("h8 h9");
  app.run({app::paste, "1. H8 I9 2. J10"});
  EXPECT_EQ(app.main_line(), "h8 i9 j10");
  app.run(app::copy_moves);
  EXPECT_EQ(app.clipboard(), "h8 i9 j10");
  app.run({app::paste, "h8 i9 h8"});
  EXPECT_THAT(app.notices(), HasSubstr("Could not paste"));
  app.run(&app::Editing::undo);
  EXPECT_EQ(app.main_line(), "h8 h9");
}

TEST(Clipboard, AGameThatNamesNoRuleGetsTheOneLastChosen) {
  TestApp app;
  app.new_game(usual(Rule::Renju));
  app.new_game(kTicTacToe);
  app.restart();
  app.run({app::paste, "h8 i9 j10"});
  EXPECT_EQ(app.session().open.position().rules, usual(Rule::Renju));
}

TEST(Clipboard, ASavedGameTakesAVariationButNotAnotherGame) {
  TestApp app(document_of(usual(Rule::Renju), "h8 h9 h6 i10 i6"));
  const auto file = app.folder() / "club.sgf";
  app.run({&app::Files::save_to, file});
  app.run({app::paste, "h8 h9 h6 i10 g7"});
  EXPECT_EQ(app.session().open.document().title(), "club.sgf");
  app.run(&app::Editing::undo);
  app.run({app::paste, "h8 i9 j10"});
  EXPECT_EQ(app.session().open.document().title(), "Untitled");
  EXPECT_EQ(app.session().open.position().rules, usual(Rule::Renju));
  EXPECT_EQ(count_moves(app.session().open.tree(), NodeId::Root), 3U);
}

}  // namespace
}  // namespace stonelens::test
