// The tasks that ask what an AI will do: its move, and the branch.

#include <algorithm>

#include "base/translation.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/tasks/prediction_words.hpp"

namespace stonelens::coach {
namespace {

std::string_view name_of(const Exercise& exercise) {
  return exercise.player ? exercise.player->name : msg("the AI").text();
}

Result<void> has_player(const Attempt& attempt) {
  const ai::Player* player = attempt.exercise.player.get();
  if (player == nullptr) return fail(tr("this task needs an AI; choose one that plays this game"));
  if (player->supports(attempt.position.rules)) return {};
  return fail(tr("the AI {ai} plays only {games}; choose another for the page",
                 "ai"_a = player->name, "games"_a = Message{player->plays}.text()));
}

/// With the coin on the learner's side, so that either side of it is right.
Result<ai::Decision> decide(const Attempt& attempt, std::optional<Point> coin = {}) {
  ai::Limits limits = attempt.exercise.limits;
  if (coin) limits.coin = coin;
  ai::Decision decision =
      attempt.exercise.player->decide(attempt.position, limits, attempt.budget().stop());
  if (attempt.budget().stop().stop_requested())
    return fail(tr("the AI was stopped before it decided"));
  if (!decision.move) return fail(tr("no point is legal here, so the AI has no move"));
  if (std::ranges::count(decision.choices, *decision.move) == 0)
    decision.choices.push_back(*decision.move);
  return decision;
}

Result<AnswerKey> solve_move(Attempt& attempt) {
  const auto decision = decide(attempt);
  if (!decision) return fail(decision.error());
  const explain::Subject subject{attempt.position, *decision, attempt.say()};
  return AnswerKey{{explain::reveal_move(subject), decision->choices}, explain::move_idea(subject)};
}

Feedback judge_move(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const auto decision = decide(attempt, point);
  if (!decision) return no_verdict(decision.error());
  const explain::Subject subject{attempt.position, *decision, attempt.say()};
  if (std::ranges::count(decision->choices, point) > 0)
    return verdict(true, explain::reveal_move(subject));
  return verdict(false, explain::describe_wrong_move(subject, point));
}

Result<AnswerKey> solve_branch(Attempt& attempt) {
  const auto decision = decide(attempt);
  if (!decision) return fail(decision.error());
  const explain::Subject subject{attempt.position, *decision, attempt.say()};
  return AnswerKey{{explain::reveal_branch(subject), {*decision->move}, decision->branch},
                   explain::branch_idea(attempt.exercise.player->branches)};
}

Feedback judge_branch(Attempt& attempt, const Guess& guess) {
  const ai::Branch branch = std::get<ai::Branch>(guess);
  const auto decision = decide(attempt);
  if (!decision) return no_verdict(decision.error());
  const explain::Subject subject{attempt.position, *decision, attempt.say()};
  if (branch == decision->branch) return verdict(true, explain::reveal_branch(subject));
  return verdict(false, explain::describe_wrong_branch(subject, branch));
}

std::string move_question(const Exercise& exercise) {
  return explain::ask_for_ai_move(name_of(exercise), exercise.position.turn, exercise.say);
}

std::string branch_question(const Exercise& exercise) {
  return explain::ask_for_branch(name_of(exercise), exercise.position.turn, exercise.say);
}

}  // namespace

const TaskHandler kAiMoveHandler = {move_question, has_player, solve_move, judge_move};
const TaskHandler kBranchHandler = {branch_question, has_player, solve_branch, judge_branch};

}  // namespace stonelens::coach
