// The task that asks for the author's move, or for any that the engine finds as good.

#include <algorithm>

#include "base/translation.hpp"
#include "coach/tasks/best_reply.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/search/line_words.hpp"
#include "explain/tasks/duel_words.hpp"
#include "explain/tasks/task_words.hpp"

namespace stonelens::coach {
namespace {

Result<void> fits_good_move(const Attempt& attempt) {
  const Position& position = attempt.position;
  if (!engine::can_play(position.rules)) return fail(tr("the engine does not play this game"));
  return kPointsHandler.fits(attempt).and_then([&]() -> Result<void> {
    if (position.board.is_empty(attempt.exercise.task.answers.front())) return {};
    return fail(tr("a point that is marked as right is taken"));
  });
}

Result<AnswerKey> solve_good_move(Attempt& attempt) {
  const std::vector<Point>& answers = attempt.exercise.task.answers;
  return AnswerKey{{explain::describe_answers(answers, attempt.say()), answers},
                   {tr("Look first at what each side threatens, then for a move that does more "
                       "than one job.")}};
}

Feedback judge_good_move(Attempt& attempt, const Guess& guess) {
  constexpr std::uint64_t kNodesToProve = 2'400'000;
  constexpr std::uint64_t kNodesToRate = 800'000;
  constexpr double kAsGood = 0.05;
  const Point point = std::get<Point>(guess);
  const Position& position = attempt.position;
  const explain::Voice& say = attempt.say();
  const std::vector<Point>& answers = attempt.exercise.task.answers;
  if (std::ranges::count(answers, point) > 0)
    return verdict(true, explain::describe_pick(point, answers, say));

  const auto asked = attempt.budget().rate(position, point, kNodesToRate);
  const auto best = attempt.budget().rate(position, answers.front(), kNodesToRate);
  if (!asked || !best) return {.statement = explain::unproven(point, say)};
  if (asked->win_rate > best->win_rate - kAsGood && asked->plies_to_end().value_or(0) >= 0) {
    return verdict(true, {tr("{move} seems as good as {best}: {outlook}, against {best_outlook}.",
                             "move"_a = say(point), "best"_a = say(answers.front()),
                             "outlook"_a = explain::outlook_in_words(*asked),
                             "best_outlook"_a = explain::outlook_in_words(*best)),
                          explain::light_line(explain::moves_of(*asked, position.turn))});
  }
  const auto kind = asked->plies_to_end() ? solver::WinKind::Any : solver::WinKind::Vct;
  std::vector<Move> line =
      attempt.budget()
          .find_win(position.after(point), kind,
                    kind == solver::WinKind::Any ? kNodesToProve : kNodesToRate)
          .main_line();
  if (line.empty())
    return verdict(false, explain::compare_lines(*asked, *best, position.turn, say));
  line.insert(line.begin(), {position.turn, point});
  return verdict(false, explain::describe_losing_move(line, say));
}

}  // namespace

const TaskHandler kGoodMoveHandler = {
    .question = [](const Exercise&) { return tr("Find a good move."); },
    .fits = fits_good_move,
    .solve = solve_good_move,
    .judge = judge_good_move};

}  // namespace stonelens::coach
