#include "coach/tournament.hpp"

#include <set>

#include <gmock/gmock.h>

#include "coach/audit.hpp"
#include "coach/field.hpp"
#include "coach/match_studies.hpp"
#include "coach/tournament_words.hpp"
#include "formats/small_text.hpp"
#include "os/python.hpp"
#include "protocol/bot.hpp"
#include "protocol/external_engine.hpp"
#include "support/bots.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::coach {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using testing::UnorderedElementsAre;

Entrant ai_entrant(const std::string& ai, const std::string& name) {
  return {name, ai::resolve_player(ai, {}, kTicTacToe).value()};
}

const Placing& placing_of(const TournamentResult& result, std::size_t entrant) {
  return *std::ranges::find(result.ranking, entrant, &Placing::entrant);
}

class Tournaments : public testing::Test {
 protected:
  protocol::Program mock(const std::string& log, const char* trigger, const char* action) const {
    return {STONELENS_MOCK_ENGINE, {(folder / log).string(), trigger, action}};
  }
  /// How often the mock has read the line.
  std::ptrdiff_t heard(const std::string& log, const std::string& line) const {
    return std::ranges::count(test::split(test::file_bytes(folder / log), '\n'), line);
  }

  test::TempFolder folder;
  TournamentPlan plan = {{.rules = kTicTacToe, .time = 60s, .jobs = 2}};
};

TEST_F(Tournaments, EveryoneMeetsEveryOtherWithBothColorsWhateverTheJobs) {
  plan.terms.pairs = 2;
  plan.entrants = {ai_entrant("ladder-fixed", "best")};
  while (plan.entrants.size() < 5) {
    plan.entrants.push_back(ai_entrant("random", std::to_string(plan.entrants.size())));
    const TournamentResult result = tournament(plan);
    std::map<std::pair<std::size_t, std::size_t>, int> meetings;
    for (const TournamentGame& game : result.games)
      ++meetings[{game.players.black, game.players.white}];
    EXPECT_EQ(meetings.size(), plan.entrants.size() * (plan.entrants.size() - 1));
    for (const auto& [players, games] : meetings) EXPECT_EQ(games, 2);
    double points = 0;
    for (const Placing& placing : result.ranking) points += placing.score.points();
    EXPECT_EQ(points, static_cast<double>(plan.games()));
    EXPECT_EQ(result.ranking.front().entrant, 0U);
    EXPECT_EQ(result.ranking.front().score.lost, 0);
    TournamentPlan alone = plan;
    alone.terms.jobs = 1;
    EXPECT_EQ(tournament_csv(alone, tournament(alone)), tournament_csv(plan, result));
  }
}

TEST_F(Tournaments, EachFaultCostsOnlyItsOwnGamesAndABotStartsOnce) {
  plan.entrants = {{"sound", mock("sound", "RESTART", "UNKNOWN")},
                   {"crashes", mock("crashes", "MOVE", "crash")},
                   {"cheats", mock("cheats", "MOVE", "3,0")},
                   {"absent", protocol::Program{folder / "absent"}},
                   {"refuses", mock("refuses", "START", "crash")}};
  const TournamentResult result = tournament(plan);
  EXPECT_EQ(placing_of(result, 0).score.won, 8);
  EXPECT_THAT(placing_of(result, 0).complaints, IsEmpty());
  EXPECT_EQ(heard("sound", "INFO connect 3"), 1);
  const auto complaint = [&](std::size_t entrant) {
    return placing_of(result, entrant).complaints.at(0);
  };
  EXPECT_THAT(complaint(1).first.reason, HasSubstr("exited with code 3"));
  EXPECT_THAT(complaint(1).first.errors, HasSubstr("starting\nout of"));
  EXPECT_THAT(complaint(2).first.reason,
              HasSubstr("3,0, which is off the board; x and y count from 0 at the top left"));
  EXPECT_THAT(complaint(3).first.reason, HasSubstr("cannot be started"));
  EXPECT_THAT(result.games.at(complaint(2).game).record.remark, HasSubstr("off the board"));
  // Of two that never move, neither wins.
  for (const std::size_t entrant : {1, 2, 3, 4}) {
    EXPECT_EQ(placing_of(result, entrant).score.forfeits, 8);
    EXPECT_EQ(placing_of(result, entrant).score.points(), 0);
  }
  EXPECT_EQ(heard("refuses", "START 3"), 1);
  EXPECT_EQ(studies_of(plan, result).size(), 20U);
}

TEST_F(Tournaments, OneThatHangsIsWaitedForOnlyAFewTimes) {
  plan.terms.time = 1ms;
  plan.terms.tolerance = 0ms;
  plan.terms.pairs = 10;
  plan.entrants = {{"hangs", mock("log", "MOVE", "hang")}, ai_entrant("ladder", "ladder")};
  const TournamentResult result = tournament(plan);
  EXPECT_EQ(placing_of(result, 0).score.forfeits, 20);
  EXPECT_THAT(placing_of(result, 0).complaints.at(0).first.reason, HasSubstr("did not answer"));
  EXPECT_EQ(heard("log", "INFO connect 3"), 2 * kMostTimeOuts);
}

TEST_F(Tournaments, AStopKeepsTheGamesThatWereFinished) {
  plan.terms = {.rules = kTicTacToe, .pairs = 100};
  plan.entrants = {ai_entrant("random", "a"), ai_entrant("random", "b")};
  std::stop_source stop;
  const auto result = tournament(plan, stop.get_token(), [&](const auto&) { stop.request_stop(); });
  EXPECT_EQ(result.games.size(), 2U);
}

TEST_F(Tournaments, RefusesTooFewPlayersAndTooManyGames) {
  plan.entrants = {ai_entrant("random", "a")};
  EXPECT_THAT(check(plan).error().message, HasSubstr("not 1"));
  plan.entrants.resize(30, plan.entrants.front());
  EXPECT_TRUE(check(plan));
  plan.terms.pairs = std::numeric_limits<int>::max();
  EXPECT_THAT(check(plan).error().message, HasSubstr("at most"));
}

TEST_F(Tournaments, NamesStayTextInTheCsv) {
  plan.entrants = {ai_entrant("ladder-fixed", "=cmd()"), ai_entrant("ladder-fixed", "张,\"伟")};
  EXPECT_THAT(test::split(tournament_csv(plan, tournament(plan)), '\n'),
              testing::IsSupersetOf({StartsWith("\xEF\xBB\xBFrank,name,points,won,drawn,lost,"
                                                "forfeits,elo,elo_low,elo_high,'=cmd(),"),
                                     StartsWith("1,'=cmd(),1,0,2,0,0,0,"),
                                     StartsWith("1,\"张,\"\"伟\",1,0,2,0,0,0,")}));
}

TEST_F(Tournaments, AClassFolderGivesItsPlayersAndSaysWhatIsLeftOut) {
  const std::string bot = "import tools, sys\nSTART, OK";
  const std::string ai = "stonelens-ai 1\r\nname = my-ladder\r\nbase = ladder\r\n";
  const std::pair<const char*, std::string> files[] = {
      {"ann.py", bot},
      {"ann.ai", ai},
      {"tools.py", "x = 1"},
      {"empty.py", ""},
      {"README.md", "hello"},
      {".hidden.py", bot},
      {"__pycache__/ann.pyc", ""},
      {"ben/bot.py", bot},
      {"ben/test.py", bot},
      {"cat/work/player.py", bot},
      {"dan.ai", "\xEF\xBB\xBF" + ai},
      {"broken.ai", ai + "blok = off"},
      {"big.ai", "stonelens-ai 1\nname = big\nbase = scorer\n"},
      {"张伟.py", bot}};
  for (const auto& [name, bytes] : files) test::hand_in(folder / "class" / name, bytes);
  Field field = {.entries = {{ai_entrant("ladder", "dan")}}};
  add_to_field(field, folder / "class", formats::read_small_text);
  field = fitted(field, kTicTacToe);

  std::vector<std::string> names;
  names.reserve(field.entries.size());
  for (const Entry& entry : field.entries) names.push_back(entry.entrant.name);
  EXPECT_THAT(names, UnorderedElementsAre("dan", "class/dan.ai", "class/ann.py", "class/ann.ai",
                                          "empty", "ben", "cat/work/player", "张伟"));
  std::vector<std::string> left;
  left.reserve(field.left_out.size());
  for (const auto& [source, reason] : field.left_out)
    left.push_back(fmt::format("{}: {}", source, reason));
  EXPECT_THAT(left,
              UnorderedElementsAre(
                  HasSubstr("tools.py: it is a module"), HasSubstr("README.md: it is not"),
                  HasSubstr(".hidden.py: it is hidden"), HasSubstr("__pycache__: it is hidden"),
                  HasSubstr("ben/test.py: it is taken"), HasSubstr("broken.ai: line 4"),
                  HasSubstr("big.ai: it plays only five")));
}

TEST_F(Tournaments, AModuleIsLeftOutHoweverItIsImported) {
  int number = 0;
  for (const std::string line :
       {"import sys; import utils", "from utils import f", "from .utils import f",
        "try: import utils as u", "import os,utils\r", "import utils# START"}) {
    const auto place = folder / std::to_string(++number);
    test::hand_in(place / "my_bot.py", line + "\nSTART OK __main__");
    test::hand_in(place / "utils.py", "START OK\nimport my_bot");
    Field field;
    add_to_field(field, place, formats::read_small_text);
    ASSERT_EQ(field.entries.size(), 1U) << line;
    EXPECT_EQ(field.entries.front().entrant.name, "my_bot");
  }
}

using SlowTournaments = Tournaments;

TEST_F(SlowTournaments, ABotThatIsSilentOrMisprintsItsMoveIsToldSo) {
  if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  const auto reason = [&](const std::string& code) {
    protocol::ExternalEngine engine({test::hand_in(folder / "bot.py", code), {}, true, 2s});
    return engine.search(Position(kTicTacToe), {}, {.time = 1ms}, {}).error().message;
  };
  EXPECT_THAT(reason("def f(): pass"), HasSubstr("code 0, and never answered START"));
  EXPECT_THAT(reason(test::starter_with("print((1, 1)); return")), HasSubstr("printed as x,y"));
}

TEST_F(Tournaments, NamesThatAreCutStayApart) {
  for (const char* name :
       {"section_a/student_01/bot", "section_b/student_01/bot", "section_a/student_02/bot",
        "alexandra_smith", "alexandra_jones", "张伟张伟张伟张伟张伟张伟张伟"})
    plan.entrants.push_back({name});
  std::set<std::string> cut;
  for (const Entrant& entrant : plan.entrants) cut.insert(cut_apart(entrant.name, 12, plan));
  EXPECT_EQ(cut.size(), plan.entrants.size());
  EXPECT_EQ(cut_apart("alexandra_smith", 8, plan), "alex…mith");
  EXPECT_EQ(cut_apart(plan.entrants.back().name, 4, plan), "张伟…张伟");
  EXPECT_EQ(cut_apart("ann", 8, plan), "ann");
}

TEST_F(Tournaments, AnAuditPlaysEveryGameOfABotOrSaysWhereItFailed) {
  const auto first_empty = protocol::make_bot("mock", mock("log", "YX", "mute"));
  const Audit beaten = audit(*first_empty, kTicTacToe, {});
  EXPECT_TRUE(beaten.exhaustive);
  EXPECT_THAT(beaten.as.white.groups.at(0).blind_spot, StartsWith("It played"));

  const auto crashes = protocol::make_bot("mock", mock("log", "TURN", "crash"));
  const Audit ended = audit(*crashes, kTicTacToe, {});
  EXPECT_FALSE(ended.exhaustive);
  EXPECT_THAT(ended.failure,
              AllOf(HasSubstr("Black has a3 and White has"), HasSubstr("\nstarting\n")));
}

using SlowPythonBots = Tournaments;

TEST_F(SlowPythonBots, OneThatTossesCoinsIsNotCalledUnbeatable) {
  if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  const std::string code = test::starter_with(
      "import random; random.seed(len(TURNS)); TURNS.append(0); "
      "globals()['score'] = lambda *_: random.randrange(99)");
  const auto bot =
      protocol::make_bot("bot", {test::hand_in(folder / "bot.py", "TURNS = []\n" + code)});
  const Audit result = audit(*bot, kTicTacToe, {});
  EXPECT_EQ(result.failure, "");
  EXPECT_TRUE(result.varies);
  EXPECT_FALSE(result.exhaustive);
}

TEST_F(SlowPythonBots, FloodsAndChildrenLeftBehindForfeit) {
  if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  const auto add = [&](const std::string& name, const std::string& code) {
    plan.entrants.push_back(
        {name, protocol::Program{test::hand_in(folder / (name + ".py"), code)}});
  };
  add("sound", test::starter_with("pass"));
  add("floods", test::starter_with("while True: print('x' * 9999, file=sys.stderr)"));
  add("parent",
      "import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', 'import time; "
      "time.sleep(600)'])\n" +
          test::starter_with("pass"));
  const TournamentResult result = tournament(plan);
  EXPECT_EQ(placing_of(result, 0).score.won, 4);
  EXPECT_THAT(placing_of(result, 1).complaints.at(0).first.reason,
              HasSubstr("flooded its standard error"));
  EXPECT_THAT(placing_of(result, 2).complaints.at(0).first.reason,
              HasSubstr("left processes running"));
  EXPECT_EQ(placing_of(result, 2).score.forfeits, 4);
}

}  // namespace
}  // namespace stonelens::coach
