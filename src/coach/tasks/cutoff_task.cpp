#include <algorithm>

#include "ai/search_trace.hpp"
#include "base/translation.hpp"
#include "coach/tasks/task_handler.hpp"
#include "explain/tasks/cutoff_words.hpp"

namespace stonelens::coach {
namespace {

struct FirstCut {
  ai::SearchTrace trace;
  ai::NodeIndex node = ai::kNoNode;  ///< The first child of the root with pruned replies.
};

Result<FirstCut> first_cut(const Attempt& attempt) {
  const ai::Limits& limits = attempt.exercise.limits;
  FirstCut cut{ai::trace_search(attempt.position,
                                {.prunes = true,
                                 .orders_moves = limits.orders_moves,
                                 .uses_table = limits.uses_table,
                                 .depth = limits.depth},
                                attempt.budget().stop())};
  const std::vector<ai::SearchNode>& nodes = cut.trace.nodes;
  const auto is_pruned = [&](ai::NodeIndex node) {
    return nodes[node].fate == ai::NodeFate::Pruned;
  };
  for (const ai::NodeIndex move : nodes[ai::kRootNode].children()) {
    if (std::ranges::none_of(nodes[move].children(), is_pruned)) continue;
    cut.node = move;
    return cut;
  }
  return fail(cut.trace.result.end == ai::SearchEnd::Complete
                  ? tr("alphabeta reads all replies to every move here, so nothing is cut short")
                  : tr("the search ended before it cut a move short"));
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

std::string ask_for_cutoff(const Exercise& exercise) {
  return explain::ask_for_cutoff(exercise.position.turn, exercise.say);
}

Result<void> fits_cutoff(const Attempt& /*attempt*/) {
  return {};
}

}  // namespace

const TaskHandler kCutoffHandler = {ask_for_cutoff, fits_cutoff, solve_cutoff, judge_cutoff};

}  // namespace stonelens::coach
