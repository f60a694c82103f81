#include "app/quiz.hpp"

#include <tuple>

namespace stonelens::app {
namespace {

using coach::Exercise;
using solver::Budget;

constexpr std::chrono::seconds kTimeToJudge(8);

auto identity_of(const Exercise& exercise) {
  return std::tuple(exercise.position, exercise.task, exercise.player, exercise.limits,
                    exercise.say.dialect());
}

}  // namespace

void Quiz::follow(std::optional<Exercise> exercise) {
  if (exercise && exercise_ ? identity_of(*exercise) == identity_of(*exercise_)
                            : !exercise && !exercise_)
    return;
  exercise_ = std::move(exercise);
  restart();
}

void Quiz::restart() {
  job_.cancel();
  work_ = {};
}

void Quiz::start(Step step) {
  if (!is_open()) return;
  job_.start(
      [run = std::move(step), exercise = *exercise_,
       work = work_](const std::stop_token& stop) mutable {
        run(exercise, {.time = kTimeToJudge, .stop = stop}, work);
        return work;
      },
      wake_);
}

void Quiz::guess(const coach::Guess& guess) {
  start([guess](const Exercise& exercise, const Budget& budget, Work& work) {
    using enum coach::Feedback::Outcome;
    coach::Feedback feedback = coach::judge(exercise, work.played, guess, budget);
    work.phase = feedback.outcome == Wrong ? Phase::Wrong : Phase::Asking;
    if (feedback.outcome == Solved) work.phase = Phase::Solved;
    if (feedback.outcome == GoOn) work.hints = 0;
    work.played = std::move(feedback.played);
    work.message = std::move(feedback.statement);
    if (feedback.outcome == Solved) work.message.text.insert(0, "✓ ");
    if (feedback.outcome == Wrong) work.message.text.insert(0, "✗ ");
  });
}

void Quiz::hint() {
  start([](const Exercise& exercise, const Budget& budget, Work& work) {
    work.phase = Phase::Asking;
    work.hints = std::min(work.hints + 1, coach::kHintLevels);
    work.message = coach::hint(exercise, work.played, work.hints, budget);
  });
}

void Quiz::reveal() {
  start([](const Exercise& exercise, const Budget& budget, Work& work) {
    work.phase = Phase::Revealed;
    work.message = coach::solution(exercise, work.played, budget).statement;
    work.message.text.insert(0, "Answer: ");
  });
}

bool Quiz::collect(std::chrono::milliseconds patience) {
  auto done = job_.take(patience);
  if (done) work_ = std::move(*done);
  return done.has_value();
}

}  // namespace stonelens::app
