// The tasks that ask for a point without playing it: the author's own, and a foul.

#include <algorithm>

#include "base/translation.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/tasks/task_words.hpp"
#include "rules/fouls.hpp"

namespace stonelens::coach {
namespace {

Result<void> has_answers(const Attempt& attempt) {
  const std::vector<Point>& answers = attempt.exercise.task.answers;
  if (answers.empty()) return fail(tr("no point is marked as right; choose at least one"));
  const Size size = attempt.position.rules.size;
  if (!std::ranges::all_of(answers, [&](Point point) { return size.contains(point); }))
    return fail(tr("a point that is marked as right is off the board"));
  return {};
}

Result<AnswerKey> solve_points(Attempt& attempt) {
  const Task& task = attempt.exercise.task;
  return AnswerKey{{explain::describe_answers(task.answers, attempt.say()), task.answers},
                   task.if_wrong.empty() ? explain::count_answers(task.answers, attempt.say())
                                         : explain::Statement{task.if_wrong}};
}

Feedback judge_points(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const std::vector<Point>& answers = attempt.exercise.task.answers;
  return verdict(std::ranges::count(answers, point) > 0,
                 explain::describe_pick(point, answers, attempt.say()));
}

Result<void> has_fouls(const Attempt& attempt) {
  if (!attempt.position.rules.has_fouls())
    return fail(tr("this rule has no fouls; use renju or casual"));
  if (survey_fouls(attempt.position).forbidden.empty())
    return fail(tr("no point is forbidden to Black here"));
  return {};
}

Result<AnswerKey> solve_foul(Attempt& attempt) {
  const FoulSurvey survey = survey_fouls(attempt.position);
  std::vector<Point> right;
  right.reserve(survey.forbidden.size());
  for (const Judgement& foul : survey.forbidden) right.push_back(foul.point);
  return AnswerKey{{explain::describe_fouls(attempt.position, right, attempt.say()), right},
                   explain::foul_idea(survey)};
}

Feedback judge_foul(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const Position& position = attempt.position;
  return verdict(position.board.is_empty(point) && foul_at(position, point),
                 explain::describe_foul(position, point, attempt.say()));
}

}  // namespace

const TaskHandler kPointsHandler = {
    .question = [](const Exercise& exercise) { return explain::ask_for_point(exercise.say); },
    .fits = has_answers,
    .solve = solve_points,
    .judge = judge_points,
    .takes_a_move = false};

const TaskHandler kFoulHandler = {
    .question = [](const Exercise&) { return explain::ask_for_foul(); },
    .fits = has_fouls,
    .solve = solve_foul,
    .judge = judge_foul,
    .takes_a_move = false};

}  // namespace stonelens::coach
