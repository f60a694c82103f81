#include "app/review_commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "coach/review_notes.hpp"
#include "os/cores.hpp"

namespace stonelens::app {
namespace {

bool is_linked(const Tree& tree, NodeId end) {
  return std::ranges::all_of(tree.path_to(end), [&](NodeId node) {
    return node == NodeId::Root || std::ranges::count(tree.children(tree.parent(node)), node) > 0;
  });
}

ReviewedLine line_to(const State& state, NodeId end) {
  const Game game = game_at(state.study(), end);
  return {state.document.identity(), state.document.game_index(), end, game.position(),
          game.moves()};
}

}  // namespace

void drop_stale_review(State& state) {
  const std::optional<ReviewedLine>& line = state.reviewed_line;
  if (!line) return;
  const bool same_game =
      line->document == state.document.identity() && line->game == state.document.game_index();
  if (same_game && is_linked(state.study().tree, line->end) && line == line_to(state, line->end))
    return;
  state.review.clear();
  state.reviewed_line.reset();
}

NodeId turning_point(const State& state, bool is_next) {
  NodeId previous = NodeId::None;
  if (!state.review.result()) return previous;
  const auto to_come = std::ssize(state.game.moves()) + 1;
  for (const coach::ReviewedMove& move : state.review.result()->moves) {
    if (!move.is_turning_point()) continue;
    const NodeId before = state.study().tree.parent(move.node);
    if (is_next && move.number > to_come) return before;
    if (!is_next && move.number < to_come) previous = before;
  }
  return previous;
}

namespace cmd {

void ToggleReview::apply(State& state) {
  if (state.review.is_running()) {
    state.review.stop();
    return;
  }
  const NodeId end = state.study().tree.line_end(state.study().cursor());
  ReviewedLine line = line_to(state, end);
  if (line.moves.empty()) {
    state.tell("There are no moves to review. Play, paste or open a game first.");
    return;
  }
  state.reviewed_line = std::move(line);
  state.workspace = Workspace::Analyze;
  state.ai_moves_at.reset();
  state.review.start(
      [study = state.document.snapshot()[state.document.game_index()], end](
          const std::stop_token& stop, solver::Progress& progress) {
        return coach::review(*study, end,
                             {.threads = os::core_count(), .stop = stop, .progress = &progress});
      },
      state.environment.wake);
}

void AddReviewToStudy::apply(State& state) {
  if (!state.review.result()) return;
  const std::vector<Annotation> notes =
      coach::annotations_of(*state.review.result(), state.voice());
  state.document.edit().annotate(notes);
  state.tell(
      fmt::format("Added {} to the study, with variations.", counted(std::ssize(notes), "note")));
}

}  // namespace cmd
}  // namespace stonelens::app
