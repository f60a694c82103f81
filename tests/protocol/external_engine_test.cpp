#include "protocol/external_engine.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "base/utf8.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::protocol {
namespace {

using namespace std::chrono_literals;
using enum Fault::Kind;
using test::at;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

using Script = std::vector<std::string>;

const engine::Limits kQuick = {.time = 10ms};
const RuleSet kRenju = {.rule = Rule::Renju};
const Script kLikeRapfi = {
    "ABOUT", "name=\"Rapfi\"", "YX",         "mute",
    "MOVE",  "mute",           "YXSHOWINFO", "MESSAGE INFO MAX_HASH_SIZE 30"};

Script operator+(Script script, const Script& more) {
  script.insert(script.end(), more.begin(), more.end());
  return script;
}

class Mocked : public testing::Test {
 protected:
  ExternalEngine& start(const Script& script = {}) {
    mock.reset();
    std::filesystem::remove(folder / "log");
    return mock.emplace(Program{STONELENS_MOCK_ENGINE, Script{(folder / "log").string()} + script});
  }
  std::string log() const { return test::file_bytes(folder / "log"); }

  /// The move, or the error.
  std::string ask(const Game& game, const engine::Limits& limits = kQuick) {
    const auto report = mock->search(game.position(), game.moves(), limits);
    return report ? test::name(report->lines.at(0).moves.at(0)) : report.error().message;
  }
  std::string ask(const char* moves, const RuleSet& rules = {}) {
    return ask(test::play(rules, moves));
  }
  std::string ask_set_up(const RuleSet& rules, const char* black, const char* white, Side turn) {
    Game game(rules);
    game.set_up(test::set_up(rules, black, white).board, turn);
    return ask(game);
  }
  /// Stops a search without limits once the engine has read this text.
  Result<engine::Report> stop_after(const std::string& text) {
    EXPECT_TRUE(mock->name());
    std::stop_source stop;
    const std::jthread stopper([&](const std::stop_token& done) {
      while (!done.stop_requested() && log().find(text) == std::string::npos)
        std::this_thread::sleep_for(1ms);
      stop.request_stop();
    });
    return mock->search(Position(), {}, {}, stop.get_token());
  }
  Fault::Kind kind() const { return mock->last_fault().kind; }

  test::TempFolder folder;
  std::optional<ExternalEngine> mock;
};

TEST_F(Mocked, APlainEngineFollowsAGameByTurnsAndIsEmptiedForAnyOtherPosition) {
  EXPECT_EQ(start().name(), "Mock");
  EXPECT_EQ(ask(""), "a15");
  EXPECT_THAT(log(), AllOf(HasSubstr("INFO timeout_turn 10\n"), EndsWith("BEGIN\n")));
  EXPECT_EQ(ask("a15 b15"), "c15");
  EXPECT_THAT(log(), AllOf(EndsWith("TURN 1,0\n"), Not(HasSubstr("RESTART"))));
  EXPECT_EQ(ask("j8 i9 h8"), "a15");
  EXPECT_THAT(log(), EndsWith("BOARD\n9,7,2\n8,6,1\n7,7,2\nDONE\n"));
}

TEST_F(Mocked, APlainEngineGetsATimeAndGivesNoScore) {
  const auto report = start().search(Position(), {}, {.lines = 3});
  ASSERT_EQ(report.value().lines.size(), 1U);
  EXPECT_FALSE(report->lines[0].is_scored);
  EXPECT_THAT(log(), AllOf(HasSubstr("timeout_turn 2000\n"), Not(HasSubstr("YXNBEST"))));
  mock.reset();
  EXPECT_THAT(log(), EndsWith("END\n"));
}

TEST_F(Mocked, OneWithOnlyTheMandatoryCommandsIsRelaunchedForANewPosition) {
  for (const char* reply : {"mute", "UNKNOWN", "ERROR what?"}) {
    EXPECT_EQ(start({"ABOUT", reply, "YX", reply, "RESTART", reply}).name(),
              std::filesystem::path(STONELENS_MOCK_ENGINE).filename().string());
    EXPECT_EQ(ask("h8"), "a15") << reply;
    EXPECT_EQ(ask("h9"), "a15") << reply;
  }
}

TEST_F(Mocked, ChatterStrayErrorsAndSuggestionsAreTakenInStride) {
  start({"START", "MESSAGE 1,1;banner;ok", "MOVE", "DEBUG 2,2;ERROR old news;1 2;SUGGEST 3 , 4"});
  EXPECT_EQ(ask("h8"), "d11");
  EXPECT_THAT(log(), EndsWith("PLAY 3,4\n"));
}

TEST_F(Mocked, AfterACrashItGetsSizeRuleAndPositionAgain) {
  start({"TURN", "crash"});
  const RuleSet rules = {Rule::Renju, {20, 15}};
  EXPECT_EQ(ask("h8", rules), "a15");
  EXPECT_EQ(ask("h8 a15 i8", rules),
            "the engine \"Mock\" exited with code 3; it last said \"out of \uFFFD cheese\"");
  EXPECT_EQ(kind(), Crash);
  std::filesystem::remove(folder / "log");
  std::thread([&] { EXPECT_EQ(ask("h8 a15 i8", rules), "b15"); }).join();
  EXPECT_THAT(log(), AllOf(HasSubstr("RECTSTART 20,15\n"), HasSubstr("INFO rule 4\n"),
                           EndsWith("7,7,2\n0,0,1\n8,7,2\nDONE\n")));
}

TEST_F(Mocked, OnlyItsOwnWordsAreQuoted) {
  start({"MOVE", "no weights;MESSAGE depth 1;INFO PV DONE"});
  EXPECT_THAT(ask("h8"), EndsWith("it last said \"no weights\""));
}

TEST_F(Mocked, EachMisbehaviorIsNamed) {
  const struct {
    Script script;
    Fault::Kind kind;
    const char* words;
  } cases[] = {
      {{"START", "crash"}, Crash, "exited with code 3"},
      {{"START", "flood"}, Flood, "flooded"},
      {{"START", "ERROR only \xB5\x1B"}, Refusal, "does not play on 15x15: ERROR only"},
      {{"INFO rule", "ERROR no"}, Refusal, "does not play renju: ERROR no"},
      {{"MOVE", "ERROR too little memory"}, Refusal, "gave no move: ERROR too little memory"},
      {{"MOVE", "hang"}, Silence, "did not answer with a move"},
      {{"MOVE", "flood-line"}, Flood, "flooded"},
      {{"MOVE", "6,7"}, IllegalMove, "played g8, which is taken"},
      {{"MOVE", "263,7"}, IllegalMove, "played 263,7, which is off the board"},
      {{"MOVE", "-1,-1"}, IllegalMove, "passed"},
      {{"MOVE", "7,7"}, Foul, "played h8, which is forbidden (double-three)"},
  };
  for (const auto& each : cases) {
    start(each.script);
    const std::string message = ask("g8 a1 i8 a3 h7 a5 h9 a7", kRenju);
    EXPECT_THAT(message, HasSubstr(each.words));
    EXPECT_TRUE(utf8::is_valid(message));
    EXPECT_EQ(kind(), each.kind) << message;
  }
}

TEST_F(Mocked, WhatCannotBeAskedIsRefused) {
  start();
  EXPECT_THAT(ask("", kTicTacToe), HasSubstr("only five in a row"));
  EXPECT_THAT(ask("a1 b1 a2 b2 a3 b3 a4 b4 a5"), HasSubstr("the game is over"));
  EXPECT_THAT(ask_set_up({}, "h8 i8", "", Side::Black), HasSubstr("no pass"));
  EXPECT_THAT(ask_set_up(kRenju, "h8", "i8", Side::White), HasSubstr("no pass"));
  EXPECT_EQ(ask_set_up({}, "h8", "i8", Side::White), "a15") << "only renju cares about colors";
  EXPECT_THAT(ExternalEngine({folder / "absent"}).name().error().message,
              HasSubstr("absent\" cannot be started: there is no such file"));
  EXPECT_EQ(start({"START", "ERROR"}).name(), "Mock");
}

TEST_F(Mocked, AStopKillsAnEngineThatCannotStop) {
  start({"BEGIN", "hang"});
  EXPECT_THAT(stop_after("BEGIN").error().message, HasSubstr("stopped"));
  EXPECT_EQ(ask("h8"), "a15");
  start(kLikeRapfi);
  EXPECT_THAT(stop_after("YXNBEST").error().message, HasSubstr("did not answer a stop"));
}

TEST_F(Mocked, RapfiSearchesUntilItIsStopped) {
  start(kLikeRapfi + Script{"YXSTOP", "7,7"});
  EXPECT_THAT(stop_after("YXNBEST").value().lines.at(0).moves, ElementsAre(at("h8")));
  EXPECT_THAT(log(), AllOf(HasSubstr("timeout_turn 0\n"), HasSubstr("timeout_match 0\n")));
}

TEST_F(Mocked, RapfiGetsPassesWhereTheCountsAreUneven) {
  start(kLikeRapfi + Script{"YXNBEST", "0,0"});
  EXPECT_EQ(ask_set_up(kRenju, "h8 i8", "", Side::Black), "a15");
  EXPECT_THAT(log(), HasSubstr("YXBOARD\n8,7,1\n-1,-1,2\n7,7,1\n-1,-1,2\nDONE\n"));
  EXPECT_EQ(ask_set_up(kRenju, "", "h8", Side::White), "a15");
  EXPECT_THAT(log(), HasSubstr("YXBOARD\n-1,-1,2\n7,7,1\n-1,-1,2\nDONE\n"));
}

TEST_F(Mocked, RapfiIsNotAskedForDetailWhenItsOnlyBlockIsForbidden) {
  start(kLikeRapfi + Script{"YXNBEST", "0,0"});
  ask("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", kRenju);
  EXPECT_THAT(log(), Not(HasSubstr("show_detail 2")));
  ask("h8 g6", kRenju);
  EXPECT_THAT(log(), HasSubstr("show_detail 2"));
}

TEST_F(Mocked, RapfisBlocksBecomeLines) {
  start(kLikeRapfi +
        Script{"YXNBEST",
               "INFO PV 0;INFO NUMPV 2;INFO DEPTH 4;INFO EVAL -M6;INFO WINRATE 0;"
               "INFO BESTLINE 8,6 7,7 1,1;INFO PV DONE;"
               "INFO PV 1;INFO NUMPV 2;INFO DEPTH 4;INFO TOTALNODES 99;INFO EVAL 132;"
               "INFO WINRATE 0.659;INFO BESTLINE 6,6 5,5;INFO PV DONE;"
               "INFO PV 0;INFO NUMPV 2;INFO WINRATE nan;INFO BESTLINE 99,99;INFO PV DONE;6,6"});
  int depths = 0;
  const engine::Report report = mock->search(test::play({}, "h8").position(), {}, {.lines = 2}, {},
                                             [&](const engine::Report&) { ++depths; })
                                    .value();
  EXPECT_THAT(report.lines, ElementsAre(engine::Line{{at("g9"), at("f10")}, 132, 0.659},
                                        engine::Line{{at("i9")}, 6 - engine::Line::kWin, 0}));
  EXPECT_EQ(report.depth, 4);
  EXPECT_EQ(report.nodes, 99U);
  EXPECT_EQ(depths, 1);
}

TEST(OwnBrain, ServesAsAnAnalystForSetUpPositionsAndSingleMoves) {
  ExternalEngine analyst({STONELENS_PBRAIN});
  EXPECT_EQ(analyst.name(), "Stonelens");
  const Position white_wins = test::set_up(kRenju, "a1", "h8 i8 j8", Side::White);
  const auto best = analyst.search(white_wins, {}, {.nodes = 20'000, .lines = 2}).value();
  ASSERT_EQ(best.lines.size(), 2U);
  EXPECT_EQ(best.lines[0].plies_to_end(), 3);

  const Position must_block = test::set_up(kRenju, "a1", "h8 i8 j8", Side::Black);
  const auto idle = analyst.search(must_block, {}, {.nodes = 20'000, .only = {at("a3")}}).value();
  EXPECT_EQ(idle.lines.at(0).moves.at(0), at("a3"));
  EXPECT_EQ(idle.lines[0].plies_to_end(), -4);
}

}  // namespace
}  // namespace stonelens::protocol
