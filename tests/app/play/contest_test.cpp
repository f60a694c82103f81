#include "app/play/contest.hpp"

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "app/home.hpp"
#include "app/play/opponents.hpp"
#include "coach/audit.hpp"
#include "formats/dates.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using namespace std::chrono_literals;
using app::ClockKind;
using app::Contest;

class Contesting : public testing::Test {
 public:
  void begin(const RuleSet& rules, const std::string& ai, app::TimeControl clock = {}) {
    settings().clock = clock;
    app.run({app::show_empty_board, app::Workspace::Play, rules});
    app.run({app::start_contest, {ai}, {}});
  }

  void move(std::string_view point) {
    app.play(point);
    app.pass_time(2s);
  }

  app::Settings& settings() { return app.app().session().services.settings; }
  const Contest& contest() const { return app.session().contest; }
  std::size_t move_count() const { return count_moves(app.session().open.tree()); }
  std::string result() const {
    return std::string(app.session().open.study().header.info[InfoField::Result]);
  }
  auto left(Side side) const { return contest().clock().left(side, app.session().services.now); }

  TestApp app;
};

using SlowContesting = Contesting;

TEST_F(SlowContesting, ASwapExchangesThePlayersAndSurvivesARestart) {
  settings().procedure = &swap2_procedure();
  begin(usual(Rule::Standard), "level-1", {ClockKind::Fischer, 60, 5});
  for (const char* point : {"h8", "a1", "i8"}) app.run({&Contest::choose_point, at(point)});
  app.app().finish_searches();
  app.pass_time(3s);
  // The AI has taken Black, and only then has the user's time begun to run.
  const Header& header = app.session().open.study().header;
  EXPECT_EQ(header.players, (PerSide<std::string>{"level-1", ""}));
  EXPECT_EQ(header.info[InfoField::BlackPlayer], "level-1");
  EXPECT_EQ(left(Side::Black), 60s);
  EXPECT_FALSE(contest().can_take_back());

  app.restart();
  ASSERT_TRUE(contest().is_running());
  EXPECT_EQ(settings().procedure, &swap2_procedure());
  EXPECT_EQ(contest().user(), Side::White);
  move("j8");
  EXPECT_EQ(move_count(), 5U);
  app.run(&Contest::take_back);
  EXPECT_EQ(move_count(), 3U);
  app.run(&Contest::resign);
  EXPECT_EQ(result(), "B+R");
}

TEST_F(Contesting, TwoPeopleShareTheBoardAndAreNotRated) {
  begin(kTicTacToe, "");
  app.play("1 4 2 5 3");
  EXPECT_EQ(contest().conclusion()->winner, Side::Black);
  EXPECT_EQ(result(), "B+");
  EXPECT_EQ(settings().rating, app::UserRating());
  app.play("9");
  EXPECT_EQ(move_count(), 5U);
}

TEST_F(Contesting, AFischerClockGainsItsIncrementAndRunsOut) {
  begin(usual(Rule::Renju), "", {ClockKind::Fischer, 10, 3});
  app.pass_time(20s);
  app.play("h8");
  app.pass_time(4s);
  app.play("h9");
  EXPECT_EQ(left(Side::Black), 13s);
  EXPECT_EQ(left(Side::White), 9s);
  app.pass_time(12900ms);
  EXPECT_TRUE(contest().is_running());
  app.pass_time(100ms);
  EXPECT_EQ(result(), "W+T");
}

TEST_F(Contesting, AClockForEachMoveStartsAgainAndStandsStillInAnotherWorkspace) {
  begin(usual(Rule::Renju), "", {ClockKind::PerMove, 10});
  app.play("h8");
  app.pass_time(4s);
  app.run({&app::OpenStudy::set_workspace, app::Workspace::Home});
  app.pass_time(20s);
  app.run({&app::OpenStudy::set_workspace, app::Workspace::Play});
  EXPECT_EQ(left(Side::White), 6s);
  app.play("h9");
  EXPECT_EQ(left(Side::White), 10s);
}

TEST_F(Contesting, AResultMovesTheRatingOnceAndARematchExchangesTheSides) {
  begin(usual(Rule::Freestyle), "level-1");
  move("h8");
  app.run(&Contest::resign);
  app.run(&Contest::resign);
  EXPECT_EQ(result(), "W+R");
  EXPECT_EQ(settings().rating, (app::UserRating{200, 1}));
  app.run(app::rematch);
  app.pass_time(2s);
  EXPECT_EQ(contest().terms()->user, Side::White);
  EXPECT_EQ(move_count(), 1U);
  app.restart();
  EXPECT_EQ(settings().rating, (app::UserRating{200, 1}));
}

TEST_F(Contesting, HelpMakesAGameUnrated) {
  for (const app::Command& help :
       {app::Command(&Contest::take_back),
        app::Command(&app::OpenStudy::set_workspace, app::Workspace::Explain)}) {
    begin(usual(Rule::Freestyle), "level-1");
    move("h8");
    EXPECT_TRUE(contest().is_rated());
    app.run(help);
    app.run({&app::OpenStudy::set_workspace, app::Workspace::Play});
    app.run(&Contest::resign);
    EXPECT_EQ(result(), "W+R");
    EXPECT_EQ(settings().rating, app::UserRating());
  }
}

TEST_F(Contesting, TakesBackBothMovesOnlyIfThatWasAllowed) {
  for (const bool is_allowed : {true, false}) {
    settings().allows_take_back = is_allowed;
    begin(usual(Rule::Renju), "level-2");
    move("h8");
    app.run(&Contest::take_back);
    EXPECT_EQ(move_count(), is_allowed ? 0U : 2U);
  }
}

TEST_F(Contesting, AnAiTakesADrawOnlyLateAndIfItCannotWin) {
  begin(kTicTacToe, "perfect");
  app.run(&Contest::offer_draw);
  EXPECT_THAT(app.notices(), testing::HasSubstr("declines the draw"));
  move("5");
  const bool has_corner = !app.session().open.position().board.is_empty(at("1", kTicTacToe.size));
  move(has_corner ? "3" : "1");
  app.run(&Contest::offer_draw);
  EXPECT_EQ(result(), "0");
}

TEST_F(Contesting, GoesOnAfterARestartWithTheTimeThatWasLeft) {
  begin(usual(Rule::Renju), "level-2", {ClockKind::Fischer, 180, 2});
  move("h8");
  const std::string moves = app.moves();
  app.run(&app::Tabs::quit);
  ASSERT_TRUE(app.session().files.is_closed());
  app.restart();
  EXPECT_EQ(app.session().open.workspace(), app::Workspace::Play);
  EXPECT_EQ(app.moves(), moves);
  EXPECT_EQ(left(Side::Black), 182s);
  EXPECT_TRUE(contest().is_rated());
  move("a1");
  EXPECT_EQ(move_count(), 4U);
}

TEST_F(Contesting, RecordsTheDate) {
  begin(usual(Rule::Freestyle), "");
  const std::string date(app.session().open.study().header.info[InfoField::Date]);
  EXPECT_EQ(date.size(), 10U);
  EXPECT_EQ(formats::iso_date(date), date);
}

TEST_F(Contesting, OpeningAFileAsksBeforeItEndsAGameAndSaysWhereThatHasGone) {
  begin(usual(Rule::Freestyle), "");
  move("h8");
  app.run(&Contest::resign);
  app.run(app::rematch);
  EXPECT_EQ(app.notices(), "");
  move("h8");
  for (const app::Answer answer : {app::Answer::Cancel, app::Answer::No}) {
    app.run({&app::Files::load, {app.environment().examples_dir / "foul-overline.sgf"}});
    ASSERT_TRUE(contest().is_running());
    app.run({&app::Files::answer, answer});
  }
  EXPECT_THAT(app.notices(), testing::HasSubstr("Your last game is under File > Recover."));
}

TEST_F(Contesting, QuittingAsksNothing) {
  begin(usual(Rule::Freestyle), "");
  move("h8");
  app.run(&app::Tabs::quit);
  EXPECT_TRUE(app.app().tabs().is_closed());
}

TEST(Opponents, RiseInSmallStepsAndTheNearestIsSuggested) {
  constexpr int kWidestStep = 275;
  const RuleSet rules = usual(Rule::Renju);
  const auto players = ai::roster({}, rules);
  int below = *app::rating_of(ai::kLevels.front(), rules) - 1;
  for (const ai::Player& level : ai::kLevels) {
    const int rating = *app::rating_of(level, rules);
    EXPECT_THAT(rating - below, testing::AllOf(testing::Gt(0), testing::Le(kWidestStep)))
        << level.name;
    EXPECT_EQ(app::suggested_opponent(players, rules, {rating + 20, 5})->name, level.name);
    below = rating;
  }
  // Full strength is no level: it is as far above them as it can be.
  EXPECT_GT(*app::rating_of(ai::kEngine, rules), below);
}

TEST(SlowOpponents, NeverLoseAtTicTacToeExactlyIfTheAuditSaysSo) {
  for (const ai::SharedPlayer& player : ai::roster({}, kTicTacToe)) {
    // An audit tries one seed of its samples, so Play claims nothing of it.
    if (player->name == "mcts") continue;
    const coach::Audit audit = coach::audit(*player, kTicTacToe, {});
    EXPECT_EQ(app::never_loses(*player), audit.as.black.lost + audit.as.white.lost == 0)
        << player->name;
  }
}

}  // namespace
}  // namespace stonelens::test
