#include "app/analyze/review.hpp"

#include "coach/review_notes.hpp"

namespace stonelens::app {

Review::Review(Services& services, OpenStudy& open)
    : Part(services, open),
      query_(executor(), Priority::Long, [](const Request& request, const auto& work) {
        return coach::review(
            *request.study, request.end,
            {.threads = request.threads, .stop = work.stop, .progress = &work.progress});
      }) {}

Review::Line Review::line_to(NodeId end) const {
  const Game game = game_at(open().study(), end);
  return {open().document().identity(), open().document().game_index(), game.position(),
          game.moves()};
}

void Review::follow() {
  const Document& document = open().document();
  const std::pair version(document.revision(), document.game_index());
  if (std::exchange(checked_, version) == version || end() == NodeId::None) return;
  const bool same_game =
      line_.document == document.identity() && line_.game == document.game_index();
  if (!same_game || !open().tree().leads_to(NodeId::Root, end()) || line_ != line_to(end()))
    query_.clear();
}

NodeId Review::turning_point(bool is_next) const {
  NodeId previous = NodeId::None;
  if (result() == nullptr) return previous;
  const auto to_come = std::ssize(open().game().moves()) + 1;
  for (const coach::ReviewedMove& move : result()->moves) {
    if (!move.is_turning_point()) continue;
    const NodeId before = open().tree().parent(move.node);
    if (is_next && move.number > to_come) return before;
    if (!is_next && move.number < to_come) previous = before;
  }
  return previous;
}

void Review::toggle() {
  if (is_running()) {
    stop();
    return;
  }
  const NodeId last = open().tree().line_end(open().cursor());
  Line line = line_to(last);
  if (line.moves.empty()) {
    tell(tr("There are no moves to review. Play, paste or open a game first."));
    return;
  }
  line_ = std::move(line);
  open().set_workspace(Workspace::Analyze);
  query_.ask({open().document().shared_study(), last, executor().cores()});
}

void Review::add_to_study() {
  if (result() == nullptr) return;
  const std::vector<Annotation> notes = coach::annotations_of(*result(), open().voice());
  open().document().edit().annotate(notes);
  tell(trn("Added {n} note to the study, with variations.",
           "Added {n} notes to the study, with variations.", std::ssize(notes)));
}

}  // namespace stonelens::app
