#include <random>
#include <sstream>

#include <gmock/gmock.h>

#include "base/utf8.hpp"
#include "protocol/brain/settings.hpp"
#include "protocol/manager/channel.hpp"
#include "protocol/serve.hpp"

namespace stonelens::protocol {
namespace {

using namespace std::chrono_literals;
using testing::_;
using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::MatchesRegex;
using testing::Not;
using testing::StartsWith;

/// With "#" for each number. GoogleTest's patterns have no classes of characters on Windows.
std::string shape_of(const std::string& reply) {
  std::string shape;
  for (const char letter : reply) {
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit || !shape.ends_with('#')) shape += is_digit ? '#' : letter;
  }
  return shape;
}

const auto kMove = testing::ResultOf(shape_of, "#,#");
const auto kError = StartsWith("ERROR ");

/// Lines are separated by ";" here.
std::vector<std::string> all_lines(std::string script) {
  std::ranges::replace(script, ';', '\n');
  std::istringstream input("INFO max_node 2000\nINFO hash_size 1024\n" + script);
  std::stringstream output;
  serve(input, output);
  std::vector<std::string> lines;
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  return lines;
}

/// What Piskvork would take for replies.
std::vector<std::string> replies(const std::string& script) {
  std::vector<std::string> lines = all_lines(script);
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("MESSAGE "); });
  return lines;
}

engine::Limits limits_after(std::initializer_list<const char*> infos,
                            Purpose purpose = Purpose::Play) {
  Settings settings;
  for (const char* info : infos) settings.read(info);
  return settings.limits(purpose);
}

TEST(Brain, PlaysAGameAsPiskvorkAsks) {
  EXPECT_THAT(replies("ABOUT\r;START 20\r;INFO folder C:\\a b\r;INFO evaluate 1,1;BEGIN\r;TURN 0,0;"
                      "TAKEBACK 0,0;TAKEBACK 0,0;RESTART;TURN 0,0;PLAY 19,19;RECTSTART 5,26;BEGIN"),
              ElementsAre(StartsWith("name=\"Stonelens\", version="), "OK", kMove, kMove, "OK",
                          kError, "OK", kMove, "19,19", "OK",
                          testing::AllOf(kMove, MatchesRegex(".,.+"), testing::Lt("5"))));
}

TEST(Brain, KeepsItsOwnMoveAndReplacesThePositionForBoard) {
  const std::string four = "BOARD;1,0,2;2,0,2;3,0,2;4,0,2;0,0,1;9,9,1;9,12,1;DONE;";
  EXPECT_THAT(replies("START 15;" + four + "TURN 5,0;" + four + "TAKEBACK 5,0;YXNBEST 1"),
              ElementsAre("OK", "5,0", kError, "5,0", "OK", "5,0"));
}

TEST(Brain, FollowsTheRuleWheneverItIsGiven) {
  // 3,0 makes six for the engine, and 5,9 stops the opponent's five. Under caro so does 6,9.
  const std::string board =
      "BOARD;0,0,1;1,9,2;1,0,1;2,9,2;2,0,1;3,9,2;4,0,1;4,9,2;5,0,1;14,14,2;0,9,1;14,12,2;DONE;";
  EXPECT_THAT(
      replies("INFO rule 1;START 15;" + board + "INFO rule 0;" + board + "info RULE 2;" + board +
              "INFO rule 4;" + board + "INFO rule 8;" + board + "INFO rule 9;" + board +
              "INFO rule 3;" + board),
      ElementsAre("OK", "5,9", "3,0", "5,9", "5,9", "3,0", testing::AnyOf("5,9", "6,9"), kError));
}

TEST(Brain, TellsItsColorByTheCountsUnderRenju) {
  const std::string stones =
      "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;9,9,2;9,12,2;12,9,2;14,14,2;3,13,2;";
  EXPECT_THAT(replies("START 15;INFO rule 4;" + stones + "DONE;" + stones + "6,6,2;DONE"),
              ElementsAre("OK", AllOf(kMove, Not("3,0")), "3,0"));
}

TEST(Brain, SpeaksYixinBoardsDialect) {
  EXPECT_THAT(replies("yxshowinfo;yxnosuch;INFO rule 2;start 15 15;yxboard;8,12,1;0,0,2;10,12,1;"
                      "0,2,2;9,11,1;0,4,2;9,13,1;0,6,2;done;yxshowforbid;yxstop;yxhashclear;"
                      "INFO rule 0;yxshowforbid"),
              ElementsAre("OK", "FORBID 0912.", "FORBID ."));
}

TEST(Brain, GivesBlocksOnlyWhenAskedAndAvoidsBlockedPoints) {
  const std::string board = "YXBOARD;1,0,1;1,9,2;2,0,1;3,9,2;3,0,1;5,9,2;4,0,1;7,9,2;DONE;";
  EXPECT_THAT(replies("START 15;INFO show_detail 2;" + board + "YXNBEST 2"),
              AllOf(Contains("INFO EVAL +M1"), Contains("INFO PV 1"), Contains("INFO BESTLINE 5,0"),
                    Contains("INFO PV DONE")));
  EXPECT_THAT(replies("START 15;YXBLOCK;0,0;DONE;" + board + "YXNBEST 1;YXBLOCKRESET;" +
                      "YXBLOCK;5,0;DONE;" + board + "YXNBEST 1"),
              ElementsAre("OK", "5,0", "0,0"));
}

TEST(Brain, OpensAndAnswersSwap2) {
  EXPECT_THAT(replies("START 15;SWAP2BOARD;DONE;SWAP2BOARD;7,7;0,0;8,7;0,14;9,7;DONE;"
                      "SWAP2BOARD;0,0;7,7;14,0;8,7;0,14;DONE;SWAP2BOARD;1,1;DONE"),
              ElementsAre("OK", testing::ResultOf(shape_of, "#,# #,# #,#"), "SWAP", kMove, kError));
  EXPECT_THAT(replies("START 5;SWAP2BOARD;DONE"), ElementsAre("OK", MatchesRegex("2,2 .,. .,.")));
}

/// What Yixin-Board reads of an opening, without "MESSAGE".
std::vector<std::string> opening_replies(const std::string& script) {
  std::vector<std::string> lines;
  for (const std::string& line : all_lines("start 15 15;" + script)) {
    if (line.starts_with("MESSAGE S") || line.starts_with("ERROR"))
      lines.push_back(line.substr(line.find(' ') + 1));
  }
  return lines;
}

auto has_shape(const char* shape) {
  return testing::ResultOf(shape_of, shape);
}

TEST(Brain, ATurnThatFailsLeavesNoStone) {
  EXPECT_THAT(replies("START 15;INFO rule 3;TURN 7,7;INFO rule 1;TURN 7,7"),
              ElementsAre("OK", kError, kMove));
}

TEST(Brain, AnswersYixinBoardAboutSwap2) {
  EXPECT_THAT(opening_replies("yxswap2step1"),
              ElementsAre(StartsWith("SWAP2 MOVE1 "), StartsWith("SWAP2 MOVE2 "),
                          AllOf(StartsWith("SWAP2 MOVE3 "), has_shape("SWAP# MOVE# # #"))));
  // Black is far ahead in the first of each pair, and White in the second.
  EXPECT_THAT(opening_replies("yxboard;7,7,2;0,0,1;8,7,2;done;yxswap2step2;"
                              "yxboard;0,0,2;7,7,1;14,14,2;done;yxswap2step2;"
                              "yxboard;7,7,2;0,0,1;8,7,2;0,14,1;9,7,2;done;yxswap2step3;"
                              "yxboard;0,0,2;7,7,1;14,0,2;8,7,1;0,14,2;done;yxswap2step3;"
                              "yxboard;0,0,2;done;yxswap2step2"),
              ElementsAre("SWAP2 SWAP1 YES", "SWAP2 SWAP1 NO", "SWAP2 SWAP2 YES", "SWAP2 SWAP2 NO",
                          testing::HasSubstr("number of stones")));
}

TEST(Brain, AnswersYixinBoardAboutSoosyrv) {
  const auto ask = [](const std::string& script) {
    return opening_replies("INFO rule 2;" + script);
  };
  EXPECT_THAT(ask("yxsoosorvstep1"),
              ElementsAre("SOOSORV MOVE1 7 7", has_shape("SOOSORV MOVE# # #"),
                          StartsWith("SOOSORV MOVE3 ")));
  const std::string three = ";7,7;6,7;6,8;";
  EXPECT_THAT(ask("yxsoosorvstep2" + three + "done"), ElementsAre(StartsWith("SOOSORV SWAP1 ")));
  EXPECT_THAT(ask("yxsoosorvstep3" + three + "done"),
              ElementsAre(AllOf(StartsWith("SOOSORV MOVE4 "), has_shape("SOOSORV MOVE# # # #"))));
  const std::string four = three + "0,0;";
  EXPECT_THAT(ask("yxsoosorvstep4 1" + four + "done"), ElementsAre("SOOSORV SWAP2 NO"));
  EXPECT_THAT(ask("yxsoosorvstep5 2" + four + "done"),
              ElementsAre("SOOSORV MOVE5 REFRESH", has_shape("SOOSORV MOVE# # #"),
                          has_shape("SOOSORV MOVE# # #"), "SOOSORV MOVE5 DONE"));
  EXPECT_THAT(ask("yxsoosorvstep6" + four + "8,6;14,14;8,8;done"),
              ElementsAre("SOOSORV MOVE5C 14 14"));
  EXPECT_THAT(ask("yxsoosorvstep6;7,7;6,7;8,7;9,7;0,0;0,14;done"),
              ElementsAre("SOOSORV MOVE5C 0 0"));
  EXPECT_THAT(ask("yxsoosorvstep5 9" + four + "done;yxsoosorvstep2;0,0;1,1;2,2;done"),
              ElementsAre(testing::HasSubstr("1 to 8"), testing::HasSubstr("center")));
}

TEST(Brain, BalancesAndDefends) {
  const std::string four = "yxboard;1,0,2;0,0,1;2,0,2;9,9,1;3,0,2;9,12,1;4,0,2;done;";
  EXPECT_THAT(replies("start 15 15;" + four + "yxbalanceone 0;" + four + "yxsearchdefend;" + four +
                      "yxbalancetwo 0;yxbalanceone x"),
              ElementsAre("OK", "5,0", "5,0", has_shape("#,# #,#"), kError));
}

TEST(Brain, IsSilentAboutADatabaseAndKeepsItsGame) {
  EXPECT_THAT(replies("yxquerydatabaseall;done;START 15;PLAY 7,7;yxquerydatabaseallt;1,1;99,1;done;"
                      "yxquerydatabaseone;done;yxquerydatabasetext;2,2;done;TAKEBACK 7,7;"
                      "yxshowinfo;yxeditlabeldatabase;1,1;done"),
              ElementsAre("OK", "7,7", "OK"));
}

TEST(Brain, TakesYixinBoardsPointsAsRowAndColumn) {
  EXPECT_THAT(replies("start 20 7;PLAY 6,19;PLAY 19,6;RECTSTART 20,7;PLAY 19,6"),
              ElementsAre("OK", "6,19", kError, "OK", "19,6"));
}

TEST(Brain, RefusesWhatIsImpossibleAndGoesOn) {
  for (const char* bad : {"START 4", "START 27", "START 99999999999999999999", "START", "TURN 15,0",
                          "TURN 263,7", "TURN x", "TURN 7,7", "BEGIN", "DONE", "YXNBEST",
                          "BOARD;1,1,3;DONE", "BOARD;1,1;DONE", "BOARD;1,1,1;1,1,2;DONE",
                          "BOARD;-1,5,1;DONE", "INFO max_memory 9;TURN 1,1;INFO max_memory 0"}) {
    EXPECT_THAT(replies(std::string("START 15;PLAY 7,7;") + bad + ";TAKEBACK 7,7"),
                ElementsAre("OK", "7,7", kError, "OK"))
        << bad;
  }
  EXPECT_THAT(replies("BEGIN;BOARD;DONE;hello;BOARD;1,1,1;START 15;" + std::string(100'000, 'x')),
              ElementsAre(kError, kError, StartsWith("UNKNOWN "), "OK", StartsWith("UNKNOWN ")));
}

TEST(Brain, MovesWhileAPointIsEmptyEvenIfTheGameIsOver) {
  std::string board = "BOARD;";
  for (int cell = 1; cell < 25; ++cell)
    board += to_wire({cell % 5, cell / 5}) + (cell % 2 == 0 ? ",1;" : ",2;");
  EXPECT_THAT(replies("START 5;" + board + "DONE;YXNBEST 1"), ElementsAre("OK", "0,0", kError));
}

TEST(Brain, SurvivesNonsense) {
  const std::vector<std::string> pieces = {";START 6;",
                                           ";BOARD;",
                                           ";YXBOARD;",
                                           ";DONE;",
                                           ";TURN ",
                                           ";TAKEBACK ",
                                           ";BEGIN;",
                                           ";YXNBEST ",
                                           ";INFO rule ",
                                           ";INFO time_left ",
                                           ";INFO timeout_match ",
                                           ";SWAP2BOARD;",
                                           ";yxswap2step2;",
                                           ";yxsoosorvstep1;",
                                           ";yxsoosorvstep5 ",
                                           ";yxsoosorvstep6;",
                                           ";yxbalancetwo ",
                                           ";YXBLOCK;",
                                           ";YXSHOWFORBID;",
                                           ";YXSTOP;",
                                           ";RECTSTART ",
                                           "1,2",
                                           "3,3,1;",
                                           "4,0,2;",
                                           "5",
                                           "4",
                                           ",",
                                           "-",
                                           "9223372036854775807",
                                           "\xFF",
                                           std::string(1, '\0'),
                                           ";"};
  std::mt19937 random(1);
  std::string script;
  for (int count = 0; count < 5'000; ++count) script += pieces[random() % pieces.size()];
  const auto lines = replies(script + ";INFO rule 0;START 15;BEGIN");
  EXPECT_THAT(lines, Each(testing::Truly(utf8::is_valid)));
  EXPECT_THAT(lines.back(), kMove);
}

/// Only a real pipe can stay open and silent.
class LiveBrain : public testing::Test {
 protected:
  LiveBrain() {
    brain.send(
        "START 15\nINFO timeout_turn 0\nINFO timeout_match 0\nINFO show_detail 2\n"
        "YXBOARD\n7,7,1\n0,0,2\n14,14,1\nDONE\nYXNBEST 20");
    EXPECT_EQ(next_reply(), "OK");
    EXPECT_EQ(brain.receive(Clock::now() + 20s).value(), "INFO PV 0");
  }

  std::string next_reply() {
    const auto deadline = Clock::now() + 20s;
    while (true) {
      const auto line = brain.receive(deadline);
      if (!line) return line.error().words;
      if (!*line) return "nothing";
      if (!(*line)->starts_with("INFO ") && !(*line)->starts_with("MESSAGE ")) return **line;
    }
  }

  Channel brain{os::Process::start(STONELENS_PBRAIN).value()};
};

TEST_F(LiveBrain, AnswersAStop) {
  brain.send("YXSTOP");
  EXPECT_THAT(next_reply(), kMove);
}

TEST_F(LiveBrain, TakesANewGameDuringASearch) {
  brain.send("START 20");
  EXPECT_THAT(next_reply(), kMove);
  EXPECT_EQ(next_reply(), "OK");
}

TEST_F(LiveBrain, EndsWithoutAMove) {
  brain.send("END");
  EXPECT_THAT(next_reply(), StartsWith("exited with code 0"));
}

TEST(Brain, EndsASearchWithoutLimitAtTheEndOfInput) {
  EXPECT_THAT(replies("START 15;INFO max_node -1;INFO timeout_turn 0;PLAY 0,0;YXNBEST 20"),
              ElementsAre("OK", _, kMove));
}

TEST(Settings, UsesNearlyAllOfATurnAndAShareOfTheGame) {
  EXPECT_EQ(limits_after({"timeout_turn 100", "time_left 2147483647"}).time, 97ms);
  EXPECT_EQ(limits_after({"timeout_turn 100", "time_left 180000"}).usual_time, std::nullopt);
  const auto hurried =
      limits_after({"timeout_turn 30000", "timeout_match 180000", "time_left 900"});
  EXPECT_EQ(hurried.time, 100ms);
  EXPECT_LT(hurried.usual_time.value(), 50ms);
  EXPECT_EQ(limits_after({"time_left -5"}).time, 0ms);
  EXPECT_EQ(limits_after({}).time, 5s);
  EXPECT_EQ(limits_after({"max_node 5000000000", "timeout_match 0"}).time, std::nullopt);
}

TEST(Settings, ATurnOfZeroIsAtOnceInPlayAndEndlessInAnalysis) {
  EXPECT_EQ(limits_after({"timeout_turn 0", "timeout_match 0"}).time, 0ms);
  EXPECT_EQ(limits_after({"timeout_turn 0", "timeout_match 0"}, Purpose::Analysis).time,
            std::nullopt);
}

TEST(Settings, KeepsTheGamesClockItself) {
  Settings settings;
  settings.read("timeout_match 8100");
  settings.spend(4s);
  EXPECT_EQ(settings.limits(Purpose::Play).time, 500ms);
  settings.read("time_left 200");
  settings.spend(200ms);
  EXPECT_EQ(settings.limits(Purpose::Play).time, 0ms);
  settings.start_game();
  EXPECT_EQ(settings.limits(Purpose::Play).time, 1s);
}

TEST(Settings, FitsTheTableIntoTheMemoryLimit) {
  Settings settings;
  settings.read("hash_size 9223372036854775807");
  settings.read("thread_num 1000");
  settings.read("max_memory 50000000");
  const engine::Options options = settings.options().value();
  EXPECT_THAT(options.memory, AllOf(testing::Gt(10'000'000U), testing::Lt(40'000'000U)));
  EXPECT_THAT(options.threads, AllOf(testing::Gt(1), testing::Lt(16)));
}

}  // namespace
}  // namespace stonelens::protocol
