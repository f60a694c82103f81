#include "base/translation.hpp"
#include "coach/tasks/best_reply.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/tasks/duel_words.hpp"

namespace stonelens::coach {
namespace {

Result<solver::PerfectPlay> solved(Attempt& attempt) {
  solver::PerfectPlay play = attempt.budget().solve_perfectly(attempt.position);
  if (!play.worth || play.points_with(play.worth->value).empty())
    return fail(tr("the solver found no best move in the time that it had"));
  if (play.worth->value == solver::Value::Loss)
    return fail(tr("every move loses here, so none is best"));
  return play;
}

Result<AnswerKey> solve_best_move(Attempt& attempt) {
  const auto play = solved(attempt);
  if (!play) return fail(play.error());
  const Side mover = attempt.position.turn;
  return AnswerKey{{explain::describe_best_moves(*play, mover, attempt.say()),
                    play->points_with(play->worth->value)},
                   explain::best_move_idea(*play, mover, attempt.say())};
}

Feedback judge_best_move(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const auto play = solved(attempt);
  if (!play) return no_verdict(play.error());
  const auto worth = play->worth_of(point);
  if (!worth) return {.statement = explain::unproven(point, attempt.say())};
  std::vector<Move> line = attempt.budget().solve_perfectly(after(attempt.position, point)).line;
  line.insert(line.begin(), {attempt.position.turn, point});
  return verdict(worth->value == play->worth->value,
                 explain::describe_tried_move(*play, line, attempt.say()));
}

std::string ask_for_best_move(const Exercise& exercise) {
  return explain::ask_for_best_move(exercise.position.turn, exercise.say);
}

Result<void> fits_best_move(const Attempt& attempt) {
  return solver::can_solve_perfectly(attempt.position);
}

}  // namespace

const TaskHandler kBestMoveHandler = {ask_for_best_move, fits_best_move, solve_best_move,
                                      judge_best_move};

}  // namespace stonelens::coach
