#include "app/learn/quiz.hpp"

#include <algorithm>
#include <tuple>

#include "base/translation.hpp"

namespace stonelens::app {
namespace {

using coach::Exercise;
using solver::Budget;

auto identity_of(const Exercise& exercise) {
  return std::tuple(exercise.position, exercise.task, exercise.player, exercise.limits,
                    exercise.say.dialect());
}

/// A click on a stone where a move is asked for is a slip of the hand, and no wrong answer.
bool is_slip(const Exercise& exercise, const std::vector<Move>& played, const coach::Guess& guess) {
  const Point* point = std::get_if<Point>(&guess);
  return point != nullptr && exercise.task.kind != TaskKind::Points &&
         (!exercise.position.board.is_empty(*point) ||
          std::ranges::count(played, *point, &Move::point) > 0);
}

}  // namespace

Quiz::Quiz(Executor& executor)
    : attempt_(executor, Priority::Quick, [](const auto& input, const auto& work) {
        constexpr std::chrono::seconds kTimeToJudge(8);
        auto [step, exercise, attempt] = input;
        step(exercise, {.time = kTimeToJudge, .stop = work.stop}, attempt);
        return attempt;
      }) {}

const Quiz::Attempt& Quiz::attempt() const {
  static const Attempt kFresh;
  return attempt_.output() == nullptr ? kFresh : *attempt_.output();
}

void Quiz::follow(std::optional<Exercise> exercise) {
  if (exercise && exercise_ && identity_of(*exercise) == identity_of(*exercise_)) return;
  exercise_ = std::move(exercise);
  restart();
}

void Quiz::take(Step step) {
  if (is_open()) attempt_.ask({std::move(step), *exercise_, attempt()}, attempt());
}

void Quiz::reword() {
  if (attempt_.input()) attempt_.ask(*attempt_.input(), attempt());
}

void Quiz::guess(const coach::Guess& guess) {
  take([guess](const Exercise& exercise, const Budget& budget, Attempt& attempt) {
    using enum coach::Feedback::Outcome;
    coach::Feedback feedback = coach::judge(exercise, attempt.played, guess, budget);
    attempt.phase = feedback.outcome == Wrong ? Phase::Wrong : Phase::Asking;
    if (feedback.outcome == Solved) attempt.phase = Phase::Solved;
    if (feedback.outcome == Solved) attempt.result = combined(attempt.result, PageResult::FirstTry);
    if (feedback.outcome == Wrong && !is_slip(exercise, attempt.played, guess))
      attempt.result = PageResult::Tried;
    if (feedback.outcome == GoOn) attempt.hints = 0;
    attempt.played = std::move(feedback.played);
    attempt.message = std::move(feedback.statement);
    if (feedback.outcome == Solved) attempt.message.text.insert(0, "✓ ");
    if (feedback.outcome == Wrong) attempt.message.text.insert(0, "✗ ");
  });
}

void Quiz::hint() {
  take([](const Exercise& exercise, const Budget& budget, Attempt& attempt) {
    attempt.phase = Phase::Asking;
    attempt.result = PageResult::Tried;
    attempt.hints = std::min(attempt.hints + 1, coach::kHintLevels);
    attempt.message = coach::hint(exercise, attempt.played, attempt.hints, budget);
  });
}

void Quiz::reveal() {
  take([](const Exercise& exercise, const Budget& budget, Attempt& attempt) {
    attempt.phase = Phase::Revealed;
    const coach::Solution solution = coach::solution(exercise, attempt.played, budget);
    if (!solution.problem) attempt.result = PageResult::Revealed;
    attempt.message = solution.statement;
    attempt.message.text = tr("Answer: {answer}", "answer"_a = attempt.message.text);
  });
}

}  // namespace stonelens::app
