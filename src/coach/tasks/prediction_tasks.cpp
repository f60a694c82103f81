// The tasks that ask what an AI will do: its move, the branch, and the first cut-off.

#include <algorithm>

#include "ai/search_trace.hpp"
#include "ai/searchers.hpp"
#include "base/translation.hpp"
#include "base/yield.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/tasks/prediction_words.hpp"

namespace stonelens::coach {
namespace {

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
  if (should_stop(attempt.budget().stop())) return fail(tr("the AI was stopped before it decided"));
  if (decision.resigns) return fail(tr("the AI resigns here, so it has no move"));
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

template <auto Words>
std::string ask_about_ai(const Exercise& exercise) {
  const std::string_view name = exercise.player ? exercise.player->name : msg("the AI").text();
  return Words(name, exercise.position.turn, exercise.say);
}

struct FirstCut {
  ai::SearchTrace trace;
  ai::NodeIndex node = ai::kNoNode;  ///< The child of the root under which it is made.
};

Result<FirstCut> first_cut(const Attempt& attempt) {
  const ai::Limits& limits = attempt.exercise.limits;
  ai::SearchSettings settings{.prunes = true,
                              .orders_moves = limits.orders_moves,
                              .uses_table = limits.uses_table,
                              .depth = limits.depth};
  // As the Lab does, it searches by the weights and the depth of the AI that is shown.
  const ai::SharedPlayer& player = attempt.exercise.player;
  if (const auto own = player ? ai::search_settings_of(*player) : std::nullopt) {
    settings.weights = own->weights;
    if (settings.depth == 0) settings.depth = own->depth;
  }
  ai::SearchTrace trace = ai::trace_search(attempt.position, settings, attempt.budget().stop());
  // The same event as the Lab's Next cut-off stops at.
  const auto event = trace.next_cutoff(0);
  if (!event) {
    return fail(trace.result.end == ai::SearchEnd::Complete
                    ? tr("alphabeta reads every node here, so there is no cut-off")
                    : tr("the search ended before its first cut-off"));
  }
  ai::NodeIndex move = trace.events[*event].node;
  while (trace.nodes[move].ply > 1) move = trace.nodes[move].parent;
  return FirstCut{std::move(trace), move};
}

Result<AnswerKey> solve_cutoff(Attempt& attempt) {
  const auto cut = first_cut(attempt);
  if (!cut) return fail(cut.error());
  return AnswerKey{{explain::describe_cut(cut->trace, cut->node, attempt.say()),
                    {cut->trace.nodes[cut->node].move}},
                   explain::cutoff_idea(cut->trace, attempt.say())};
}

Feedback judge_cutoff(Attempt& attempt, const Guess& guess) {
  const Point point = std::get<Point>(guess);
  const auto cut = first_cut(attempt);
  if (!cut) return no_verdict(cut.error());
  if (cut->trace.nodes[cut->node].move == point)
    return verdict(true, explain::describe_cut(cut->trace, cut->node, attempt.say()));
  return verdict(false, explain::describe_wrong_cut(cut->trace, cut->node, point, attempt.say()));
}

}  // namespace

const TaskHandler kAiMoveHandler = {ask_about_ai<explain::ask_for_ai_move>, has_player, solve_move,
                                    judge_move};
const TaskHandler kBranchHandler = {ask_about_ai<explain::ask_for_branch>, has_player, solve_branch,
                                    judge_branch};
const TaskHandler kCutoffHandler = {ask_mover<explain::ask_for_cutoff>,
                                    [](const Attempt&) { return Result<void>(); }, solve_cutoff,
                                    judge_cutoff};

}  // namespace stonelens::coach
