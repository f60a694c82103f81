#include "coach/exercise.hpp"

#include <set>

#include <gmock/gmock.h>

#include "ai/roster.hpp"
#include "ai/search_trace.hpp"
#include "coach/tasks/best_reply.hpp"
#include "rules/notation.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using coach::Exercise;
using coach::Feedback;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Grade = Feedback::Outcome;

const solver::Budget kBudget = {.nodes = 200'000};

Exercise exercise(const Position& position, TaskKind kind, std::string_view ai = "") {
  const auto dialect =
      position.rules.is_tic_tac_toe() ? explain::Dialect::XStarts : explain::Dialect::Stones;
  return {.position = position,
          .task = {.kind = kind},
          .player = ai::resolve_player(ai, {}, position.rules).value_or(nullptr),
          .say = explain::Voice(position.rules, dialect)};
}

Position cells(std::string_view moves) {
  return play(kTicTacToe, moves).position();
}

Feedback guess(const Exercise& task, std::string_view point, std::span<const Move> played = {}) {
  return judge(task, played, at(point, task.position.rules.size), kBudget);
}

std::string refusal(const Exercise& task) {
  return solution(task, {}, kBudget).problem.value_or(Problem{"fine"}).message;
}

/// White has an open three. Black's k8 makes a four-three, and the three on row 13 a spare four.
Position race() {
  return set_up({}, "h8 i8 j8 k9 k10 b13 c13 d13", "g8 a13 c3 d3 e3");
}

TEST(WinTask, IsPlayedToTheFiveAgainstTheSolver) {
  Exercise task = exercise(race(), TaskKind::Win);
  task.task.if_right = "Well done.";
  Feedback step = guess(task, "k8");
  ASSERT_EQ(step.outcome, Grade::GoOn);
  EXPECT_EQ(step.statement.text,
            "k8 makes a four-three and keeps the win. White answers l8. Go on.");
  EXPECT_EQ(guess(task, "a1", step.played).played, step.played);
  step = guess(task, "k11", step.played);
  ASSERT_EQ(step.outcome, Grade::GoOn);
  step = judge(task, step.played, solution(task, step.played, kBudget).right.at(0), kBudget);
  EXPECT_EQ(step.outcome, Grade::Solved);
  EXPECT_EQ(step.played.size(), 5U);
  EXPECT_THAT(step.statement.text, AllOf(HasSubstr("Black won"), EndsWith("Well done.")));
}

TEST(WinTask, AcceptsAFourThatOnlyWastesATurn) {
  EXPECT_EQ(guess(exercise(race(), TaskKind::Win), "e13").outcome, Grade::GoOn);
}

TEST(WinTask, AcceptsAQuietMoveThatStillWins) {
  const Exercise task = exercise(set_up({}, "c3 d3 e3 j11 k11 l11", "o1 a15"), TaskKind::Win);
  EXPECT_EQ(guess(task, "a8").outcome, Grade::GoOn);
}

TEST(WinTask, RefutesASlowMoveWithTheOpponentsWin) {
  const Feedback slow = guess(exercise(race(), TaskKind::Win), "k11");
  EXPECT_EQ(slow.outcome, Grade::Wrong);
  EXPECT_THAT(slow.statement.text, AllOf(HasSubstr("White wins by force"), Not(HasSubstr("k8"))));
  EXPECT_EQ(slow.statement.highlight.ghosts.size(), 4U);
  EXPECT_THAT(slow.played, IsEmpty());
}

TEST(WinTask, NamesTheDefenseThatAWrongMoveAllows) {
  const Feedback wrong = guess(exercise(set_up({}, "h8 i8 j8", "g9 i9 i7"), TaskKind::Win), "a1");
  EXPECT_EQ(wrong.outcome, Grade::Wrong);
  EXPECT_THAT(wrong.statement.text, HasSubstr("White answers a1 with"));
}

TEST(WinTask, EndsWhenBlackMayNotBlock) {
  const Position trap = set_up(usual(Rule::Renju), "g8 i8 h7 h9 c3", "d4 e5 f6 m12", Side::White);
  const Feedback won = guess(exercise(trap, TaskKind::Win), "g7");
  EXPECT_EQ(won.outcome, Grade::Solved);
  EXPECT_THAT(won.statement.text, HasSubstr("h8 is forbidden"));
}

TEST(WinTask, NeverCallsAnUnprovenMoveWrong) {
  const Exercise task = exercise(race(), TaskKind::Win);
  for (const std::uint64_t nodes : {0U, 1U, 3U, 10U, 30U, 100U, 300U})
    EXPECT_NE(judge(task, {}, at("e13"), {.nodes = nodes}).outcome, Grade::Wrong) << nodes;
  EXPECT_EQ(judge(task, {}, at("e13"), {.nodes = 1}).outcome, Grade::Unknown);
}

TEST(WinTask, UsesPerfectPlayOnASmallBoard) {
  const Exercise task = exercise(cells("5 2"), TaskKind::Win);
  for (const char* cell : {"1", "3", "4", "6", "7", "9"})
    EXPECT_EQ(guess(task, cell).outcome, Grade::GoOn) << cell;
  EXPECT_EQ(guess(task, "8").outcome, Grade::Wrong);
}

TEST(DefenseTask, AcceptsEachDefenseAndPlaysOnAfterADelay) {
  const Exercise task = exercise(set_up({}, "b13 c13 d13", "a13 h8 i8 j8"), TaskKind::Defense);
  EXPECT_THAT(solution(task, {}, kBudget).right, ElementsAre(at("g8"), at("k8")));
  EXPECT_EQ(guess(task, "g8").outcome, Grade::Solved);
  EXPECT_THAT(guess(task, "f8").statement.text, HasSubstr("White wins by force: k8"));
  const Feedback delay = guess(task, "e13");
  ASSERT_EQ(delay.outcome, Grade::GoOn);
  EXPECT_EQ(delay.played.back(), (Move{Side::White, at("f13")}));
  EXPECT_EQ(guess(task, "k8", delay.played).outcome, Grade::Solved);
}

TEST(FoulTask, ExplainsWhyALookAlikeIsLegal) {
  const Exercise real =
      exercise(set_up(usual(Rule::Renju), "g8 i8 h7 h9 c12 e12 d11 d13", "e8 k8"), TaskKind::Foul);
  EXPECT_EQ(guess(real, "d12").outcome, Grade::Solved);
  const Feedback wrong = guess(real, "h8");
  EXPECT_EQ(wrong.outcome, Grade::Wrong);
  EXPECT_THAT(wrong.statement.text,
              AllOf(HasSubstr("blocked by White's e8"), Not(HasSubstr("d12"))));
}

TEST(AiMoveTask, AcceptsBothSidesOfACoinAndKeepsTheAnswerBack) {
  const Exercise task = exercise(cells("5"), TaskKind::AiMove, "ladder");
  EXPECT_EQ(question_of(task), "Where does ladder play for O?");
  EXPECT_EQ(guess(task, "1").outcome, Grade::Solved);
  EXPECT_EQ(guess(task, "9").outcome, Grade::Solved);
  EXPECT_EQ(guess(task, "2").outcome, Grade::Wrong);
  EXPECT_THAT(guess(task, "5").statement.text, HasSubstr("is taken"));
  const Exercise scores = exercise(set_up({}, "h8 i8", "a1"), TaskKind::AiMove, "scorer");
  EXPECT_THAT(guess(scores, "j8").statement.text,
              AllOf(HasSubstr("1000"), HasSubstr("ties go"), Not(HasSubstr("g8"))));
}

TEST(BranchTask, TakesOnlyTheBranchOfTheMove) {
  const Exercise task = exercise(cells("1 5 9"), TaskKind::Branch, "ladder");
  for (const ai::Branch branch : task.player->branches) {
    EXPECT_EQ(judge(task, {}, branch, kBudget).outcome,
              branch == ai::Branch::Special ? Grade::Solved : Grade::Wrong);
  }
  EXPECT_EQ(solution(task, {}, kBudget).branch, ai::Branch::Special);
  EXPECT_EQ(guess(task, "2").outcome, Grade::Unknown);
}

TEST(BestMoveTask, AcceptsEveryMoveThatKeepsTheValue) {
  const Exercise task = exercise(cells("5"), TaskKind::BestMove);
  for (const int cell : {1, 2, 3, 4, 6, 7, 8, 9}) {
    EXPECT_EQ(judge(task, {}, numbered_cell(cell), kBudget).outcome,
              cell % 2 == 1 ? Grade::Solved : Grade::Wrong);
  }
}

TEST(CutoffTask, FindsACutOffAtAnyDepth) {
  const Exercise deep = exercise(cells("1 5 9 2 8"), TaskKind::Cutoff);
  EXPECT_THAT(guess(deep, "3").statement.text, HasSubstr("Every node under 3 is read"));
  EXPECT_EQ(guess(deep, "7").outcome, Grade::Solved);
  EXPECT_THAT(guess(deep, "7").statement.text, HasSubstr("in the line 7 4"));
  const Exercise shallow = exercise(cells("1 5 9 2 8 7"), TaskKind::Cutoff);
  EXPECT_THAT(guess(shallow, "6").statement.text, HasSubstr("before the search gets to 6"));
  EXPECT_THAT(guess(shallow, "4").statement.text,
              HasSubstr("X is already sure of 0 when it tries 4"));
}

/// The Lab's search, and the move that it is under when Next cut-off stops.
void expect_the_labs_first_cut_off(const Position& position) {
  const ai::SearchTrace lab = ai::trace_search(position, {.prunes = true});
  std::vector<Point> expected;
  if (const auto event = lab.next_cutoff(0))
    expected = {lab.line_to(lab.events[*event].node).front().point.value()};
  const Exercise task = exercise(position, TaskKind::Cutoff);
  EXPECT_EQ(solution(task, {}, kBudget).right, expected);
  EXPECT_EQ(expected.empty(), lab.result.cutoffs == 0);
  for (const Point point : position.board.find(Cell::Empty)) {
    if (position.rules.is_tic_tac_toe() || expected == std::vector{point}) {
      EXPECT_EQ(judge(task, {}, point, kBudget).outcome == Grade::Solved,
                expected == std::vector{point});
    }
  }
}

TEST(SlowCutoffTask, AgreesWithTheLabOnEveryPosition) {
  std::set<std::pair<std::vector<Point>, std::vector<Point>>> seen;
  for (std::vector<Position> open = {Position(kTicTacToe)}; !open.empty();) {
    const Position position = open.back();
    open.pop_back();
    if (outcome_of(position).is_over() ||
        !seen.emplace(position.board.find(Cell::Black), position.board.find(Cell::White)).second)
      continue;
    expect_the_labs_first_cut_off(position);
    for (const Point point : position.board.find(Cell::Empty))
      open.push_back(position.after(point));
  }
  EXPECT_EQ(seen.size(), 4520U);
  expect_the_labs_first_cut_off(race());
}

Grade grade_of(const std::string& right, const std::string& typed) {
  Exercise task = exercise(cells("1 4 2 5 3"), TaskKind::Number);
  task.task.number = right;
  return judge(task, {}, coach::TypedNumber{typed}, {}).outcome;
}

TEST(NumberTask, TakesANumberAsPeopleTypeIt) {
  for (const char* typed : {"255168", " 255,168 ", "255 168", "２５５１６８", "+255168.0"})
    EXPECT_EQ(grade_of("255,168", typed), Grade::Solved) << typed;
  for (const char* typed : {"58.5", "58,5", "58.5 %", "0.585", "0,585", "737/1260", "59"})
    EXPECT_EQ(grade_of("58.5% ± 0.5", typed), Grade::Solved) << typed;
  EXPECT_EQ(grade_of("-8", "−8"), Grade::Solved);
  EXPECT_EQ(grade_of("1/4", "25%"), Grade::Solved);
  EXPECT_EQ(grade_of("58.5% +- 0.5", "59.1"), Grade::Wrong);
  EXPECT_EQ(grade_of("-8", "8"), Grade::Wrong);
  for (const char* typed : {"", "eight", "1/0", "nan", "1e999", "1,2,3"})
    EXPECT_EQ(grade_of("8", typed), Grade::Unknown) << typed;
  EXPECT_EQ(grade_of("many", "8"), Grade::Unknown);
}

TEST(NumberTask, TakesARoundingOfTwoDigitsUnlessItIsWholeOrHasATolerance) {
  for (const char* typed : {"0.67", "0,67", "0.667", "0.6667", "67%", "66.7 %"})
    EXPECT_EQ(grade_of("2/3", typed), Grade::Solved) << typed;
  for (const char* typed : {"0.7", "0.70", "0.66", "0.670", "66%", "1", "67", "67/100", "6.6e-1"})
    EXPECT_EQ(grade_of("2/3", typed), Grade::Wrong) << typed;
  EXPECT_EQ(grade_of("-1/30", "-0.033"), Grade::Solved);
  EXPECT_EQ(grade_of("-1/30", "-0.03"), Grade::Wrong);
  EXPECT_EQ(grade_of("58.49%", "0.58"), Grade::Solved);
  EXPECT_EQ(grade_of("2/3 +- 0", "0.67"), Grade::Wrong);
  EXPECT_EQ(grade_of("123", "120"), Grade::Wrong);
}

TEST(NumberTask, TellsItsAnswerWithoutTheTolerance) {
  Exercise task = exercise(cells("5"), TaskKind::Number);
  task.task.number = "1.19 ± 0.01";
  EXPECT_EQ(solution(task, {}, kBudget).statement.text, "It is 1.19.");
  task.task.number = "58.5 +- 0.5%";
  EXPECT_EQ(solution(task, {}, kBudget).statement.text, "It is 58.5%.");
}

TEST(WordTasks, HintAndRefuseOtherKindsOfGuess) {
  Exercise task = exercise(cells("5"), TaskKind::Number);
  task.task.number = "14";
  EXPECT_EQ(hint(task, {}, 2, kBudget).text, "It is more than 10 and less than 20.");
  EXPECT_EQ(hint(task, {}, 3, kBudget).text, "It is 14.");
  EXPECT_EQ(guess(task, "1").outcome, Grade::Unknown);
  task.task = {.kind = TaskKind::Choice, .options = {{"no"}, {"yes {}", true}, {"also", true}}};
  const auto pick = [&](std::size_t index) {
    return judge(task, {}, coach::PickedOption{index}, {}).outcome;
  };
  EXPECT_EQ(pick(0), Grade::Wrong);
  EXPECT_EQ(pick(2), Grade::Solved);
  EXPECT_EQ(pick(3), Grade::Unknown);
  EXPECT_EQ(hint(task, {}, 2, kBudget).text, "It is not A.");
  EXPECT_EQ(solution(task, {}, kBudget).statement.text, "B is right: yes {}");
  task.task.options = {{"no"}, {"nor this"}};
  EXPECT_TRUE(solution(task, {}, kBudget).problem);
}

TEST(PointsTask, AddsTheAuthorsWords) {
  Exercise task = exercise(cells("5"), TaskKind::Points);
  task.task = {TaskKind::Points, "Which {}?", {numbered_cell(5)}, "Yes %s.", "No {}."};
  EXPECT_EQ(question_of(task), "Which {}?");
  EXPECT_EQ(guess(task, "5").statement.text, "5 is right.\n\nYes %s.");
  EXPECT_EQ(guess(task, "1").statement.text, "It is not 1.\n\nNo {}.");
}

TEST(Hints, NarrowFromTheIdeaToTheMove) {
  const Exercise task = exercise(race(), TaskKind::Win);
  const auto idea = hint(task, {}, 1, kBudget);
  EXPECT_THAT(idea.text, HasSubstr("3 moves of its own. Fours are enough."));
  EXPECT_FALSE(idea.highlight.touches(at("k8")));
  const auto area = hint(task, {}, 2, kBudget);
  EXPECT_TRUE(area.highlight.touches(at("k8")));
  EXPECT_GT(area.highlight.points.size(), 8U);
  EXPECT_EQ(hint(task, {}, 3, kBudget).text, "Try k8.");
}

TEST(CheckExercise, TellsAnAuthorWhyATaskHasNoAnswer) {
  const Position calm = play({}, "h8 h9").position();
  EXPECT_EQ(refusal(exercise(calm, TaskKind::None)), "this page has no task");
  EXPECT_EQ(refusal(exercise(calm, TaskKind::Win)), "Black has no forced win here");
  EXPECT_EQ(refusal(exercise(calm, TaskKind::Defense)), "White threatens no forced win here");
  EXPECT_THAT(refusal(exercise(calm, TaskKind::Foul)), HasSubstr("no fouls"));
  EXPECT_THAT(refusal(exercise(calm, TaskKind::Points)), HasSubstr("no point is marked"));
  EXPECT_THAT(refusal(exercise(calm, TaskKind::AiMove)), HasSubstr("needs an AI"));
  EXPECT_NE(refusal(exercise(calm, TaskKind::BestMove)), "fine");
  EXPECT_THAT(refusal(exercise(cells("5 2 1"), TaskKind::Defense)), HasSubstr("no move stops X"));
  EXPECT_THAT(refusal(exercise(cells("1 4 2 5 3"), TaskKind::Win)), HasSubstr("game is over"));
  Exercise misfit = exercise(cells("5"), TaskKind::AiMove, "ladder");
  misfit.position = calm;
  EXPECT_THAT(refusal(misfit), HasSubstr("ladder plays only"));
}

TEST(SlowGoodMove, TakesAMoveAsGoodAndSaysWhyAnotherFails) {
  const auto judged = [](std::string_view moves, std::string_view answer, std::string_view point) {
    Exercise task = exercise(play(usual(Rule::Renju), moves).position(), TaskKind::GoodMove);
    task.task.answers = {at(answer)};
    return judge(task, {}, at(point), {.nodes = 10'000'000});
  };
  const std::string game = "h8 i7 j10 g7 h7 h6";
  EXPECT_EQ(judged(game, "i5", "i5").outcome, Grade::Solved);
  EXPECT_THAT(judged("h8 h9", "i9", "g9").statement.text, HasSubstr("g9 seems as good as i9"));
  const Feedback lost = judged(game + " j8 f8 i5 g6", "j7", "g8");
  EXPECT_EQ(lost.outcome, Grade::Wrong);
  EXPECT_THAT(lost.statement.text, HasSubstr("White wins by force"));
  const Feedback weak = judged("h8 h9 i9 g7", "i10", "a1");
  EXPECT_EQ(weak.outcome, Grade::Wrong);
  EXPECT_THAT(weak.statement.text, HasSubstr("falls short"));
}

}  // namespace
}  // namespace stonelens::test
