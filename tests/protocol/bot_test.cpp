#include "protocol/bot.hpp"

#include <random>

#include <gmock/gmock.h>

#include "base/utf8.hpp"
#include "os/python.hpp"
#include "protocol/bot_report.hpp"
#include "support/bots.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::protocol {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;
using Kind = ai::step::Reported::Kind;

Position tic_tac_toe(const char* moves) {
  return test::play(kTicTacToe, moves).position();
}

std::vector<std::string> said(const ai::Decision& decision, Kind kind) {
  std::vector<std::string> words;
  for (const ai::Step& step : decision.steps) {
    const auto* reported = std::get_if<ai::step::Reported>(&step);
    if (reported != nullptr && reported->kind == kind) words.push_back(reported->words);
  }
  return words;
}

ai::Decision reported(std::vector<std::string> lines) {
  return read_report(tic_tac_toe("1"), {.messages = std::move(lines)});
}

TEST(BotReport, ReadsAScoreHoweverItIsSpelled) {
  for (const char* line : {"score 2,1 40 -7", "SCORE: (2, 1) 40.0, -7", "Score 2 1 = +40 -7 a fork",
                           "score [2, 1]\t4e1 -7"}) {
    const ai::Decision decision = reported({"score 2,1 1 1", line});
    EXPECT_EQ(decision.cell({2, 1})->attack(), 40) << line;
    EXPECT_EQ(decision.cell({2, 1})->defense(), -7) << line;
    EXPECT_THAT(said(decision, Kind::Note), IsEmpty()) << line;
  }
}

TEST(BotReport, KeepsReasonsInOrderWithTheirPointsAndTheLastBranch) {
  const ai::Decision decision = reported(
      {"branch attack", "1,000 nodes", "Branch: Defense", "reason: 2,0 or (1, 2), not 3,3"});
  EXPECT_EQ(decision.branch, ai::Branch::Defend);
  EXPECT_THAT(said(decision, Kind::Reason),
              ElementsAre("1,000 nodes", "", "2,0 or (1, 2), not 3,3"));
  EXPECT_THAT(std::get<ai::step::Reported>(decision.steps.front()).points, IsEmpty());
  EXPECT_THAT(decision.last<ai::step::Reported>()->points, ElementsAre(Point(2, 0), Point(1, 2)));
}

TEST(BotReport, NotesWhatMakesNoSense) {
  const std::pair<const char*, const char*> cases[] = {
      {"score 1,1", "needs a point"},      {"score 1,1 nan", "finite"},
      {"score 3,0 1", "off the board"},    {"score 0,0 1", "taken"},
      {"branch win", "attack, defend"},    {"score 1,1 0.6", "rounded"},
      {"score 1,1 1e300 1e300", "rounded"}};
  for (const auto& [line, words] : cases)
    EXPECT_THAT(said(reported({line}), Kind::Note), ElementsAre(HasSubstr(words))) << line;
}

TEST(BotReport, StaysShortAndValidWhateverComes) {
  const std::vector<std::string> pieces = {"score ",
                                           "branch ",
                                           "reason ",
                                           "1",
                                           "-",
                                           ",",
                                           " ",
                                           "(",
                                           "\xFF",
                                           "{}",
                                           "%s",
                                           "other",
                                           "99999999999999999999"};
  std::mt19937 random(1);
  Transcript transcript = {.dropped_messages = 5};
  for (int count = 0; count < 2'000; ++count) {
    std::string& line = transcript.messages.emplace_back();
    for (auto length = random() % 8; length > 0; --length) line += pieces[random() % pieces.size()];
    transcript.errors.add(line + "\r\n");
  }
  transcript.errors.add("the end\n");
  const ai::Decision decision = read_report(tic_tac_toe(""), transcript);
  EXPECT_LT(decision.steps.size(), 40U);
  EXPECT_THAT(said(decision, Kind::Note).back(), HasSubstr("more MESSAGE lines were left out"));
  EXPECT_THAT(said(decision, Kind::Output),
              ElementsAre(AllOf(HasSubstr(":\n...\n"), EndsWith("\nthe end"))));
  for (const ai::Step& step : decision.steps)
    EXPECT_TRUE(utf8::is_valid(std::get<ai::step::Reported>(step).words));
}

TEST(Bot, ThatReportsNothingPlaysASmallBoardAndIsToldHow) {
  const test::TempFolder folder;
  const auto bot =
      make_bot("mock", {STONELENS_MOCK_ENGINE, {(folder / "log").string(), "RESTART", "mute"}});
  EXPECT_EQ(bot->decide(tic_tac_toe("1"), {}, {}).move, Point(1, 0));
  const ai::Decision decision = bot->decide(tic_tac_toe("2"), {}, {});
  EXPECT_EQ(decision.move, Point(0, 0));
  EXPECT_THAT(said(decision, Kind::Note), ElementsAre(HasSubstr("MESSAGE score")));
  EXPECT_THAT(
      test::file_bytes(folder / "log"),
      AllOf(StartsWith("ABOUT\nSTART 3\nINFO connect 3\n"), HasSubstr("RESTART\nSTART 3\n")));
}

class PythonBot : public testing::Test {
 protected:
  void SetUp() override {
    if (!os::find_python()) GTEST_SKIP() << "there is no Python";
  }

  ai::Decision ask(const std::string& code, const Position& position) const {
    return make_bot("bot", {test::hand_in(folder / "a student" / "Bot.PY", code)})
        ->decide(position, {}, {});
  }

  test::TempFolder folder;
};

TEST_F(PythonBot, TheStarterReportsItsScoresBranchAndReason) {
  const auto starter = make_bot("starter", {test::starter_bot()});
  const ai::Decision first = starter->decide(tic_tac_toe(""), {}, {});
  EXPECT_EQ(first.move, Point(1, 1));
  EXPECT_EQ(first.branch, ai::Branch::First);
  EXPECT_EQ(first.cell({1, 1})->attack(), 8);
  EXPECT_EQ(first.cell({1, 0})->defense(), 2);
  EXPECT_THAT(said(first, Kind::Reason).back(), HasSubstr("highest total"));
  EXPECT_THAT(said(first, Kind::Note), IsEmpty());
  EXPECT_THAT(said(first, Kind::Output), IsEmpty());

  const ai::Decision block = starter->decide(tic_tac_toe("1 5 2"), {}, {});
  EXPECT_EQ(block.move, Point(2, 0));
  EXPECT_EQ(block.branch, ai::Branch::Defend);
  const RuleSet wide = {Rule::Freestyle, {7, 6}, 4};
  EXPECT_EQ(starter->decide(test::play(wide, "a1 a6 b1 c6 c1 g3").position(), {}, {}).move,
            test::at("d1", wide.size));
  EXPECT_EQ(starter->decide(test::play({}, "a1 h8 b1 h10 c1 j8 d1").position(), {}, {}).move,
            test::at("e1"));
}

TEST_F(PythonBot, RunsAsHandedInWithoutFlushingAndFromItsFolder) {
  test::hand_in(folder / "a student" / "move.txt", "2,2");
  const ai::Decision decision = ask(
      "\xEF\xBB\xBFwhile True:\r\n"
      "  line = input()\r\n"
      "  if line == 'START 3': print('OK')\r\n"
      "  if line == 'BEGIN': print('MESSAGE 角'); print('hm'); print(open('move.txt').read())\r\n",
      tic_tac_toe(""));
  EXPECT_EQ(decision.move, Point(2, 2));
  EXPECT_THAT(said(decision, Kind::Reason), ElementsAre("角"));
  EXPECT_THAT(said(decision, Kind::Output), ElementsAre(EndsWith("\nhm")));
}

TEST_F(PythonBot, ATracebackReachesItsAuthorBehindAnyAmountOfOutput) {
  const ai::Decision decision =
      ask(test::starter_with("print('debug\\n' * 50000, file=sys.stderr); [][1]"), tic_tac_toe(""));
  EXPECT_FALSE(decision.move);
  EXPECT_THAT(said(decision, Kind::Output),
              ElementsAre(AllOf(HasSubstr("Traceback"), HasSubstr("in play"))));
  EXPECT_THAT(said(decision, Kind::Fault), ElementsAre(HasSubstr("IndexError")));
}

}  // namespace
}  // namespace stonelens::protocol
