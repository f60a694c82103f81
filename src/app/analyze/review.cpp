#include "app/analyze/review.hpp"

#include "app/analyze/review_text.hpp"
#include "coach/review_notes.hpp"

namespace stonelens::app {

Review::Review(Services& services, OpenStudy& open)
    : Part(services, open),
      query_(executor(), Priority::Long, [](const Request& request, const auto& work) {
        coach::ReviewOptions options = request.options;
        options.stop = work.stop;
        options.progress = &work.progress;
        options.show = work.show;
        return coach::review(*request.study, request.end, options);
      }) {}

Review::Line Review::line_to(NodeId end) const {
  const Game game = game_at(open().study(), end);
  return {open().document().identity(), open().document().game_index(), game.position(),
          game.moves()};
}

void Review::follow(const std::filesystem::path& program) {
  program_ = program;
  const Document& document = open().document();
  if (std::exchange(greeted_, document.identity()) != document.identity()) {
    query_.clear();
    kept_ = nullptr;
    const Loaded& loaded = open().loaded();
    if (loaded.is_recovered) restore();
    if (!loaded.is_recovered && !loaded.offers_game_list && !loaded.is_one_position) offer();
  }
  const std::pair version(document.revision(), document.game_index());
  const bool has_changed = std::exchange(checked_, version) != version;
  const bool same_game =
      line_.document == document.identity() && line_.game == document.game_index();
  if (has_changed && end() != NodeId::None &&
      (!same_game || !open().tree().leads_to(NodeId::Root, end()) || line_ != line_to(end()))) {
    query_.clear();
    if (same_game && line_.last.rules != open().position().rules) offer();
  }
  const coach::Review* whole = is_running() ? nullptr : result();
  if (std::exchange(kept_, whole) != whole || has_changed)
    open().keep(Keepsake::Review,
                whole == nullptr ? "" : review_to_text(*whole, open().study(), end()));
}

void Review::restore() {
  auto restored = review_from_text(open().kept(Keepsake::Review), open().study());
  if (!restored) return;
  line_ = line_to(restored->second);
  query_.know({nullptr, restored->second}, std::move(restored->first));
}

void Review::offer() {
  constexpr int kFewestMoves = 5;
  const Tree& tree = open().tree();
  if (open().workspace() == Workspace::Analyze &&
      tree.move_number(tree.line_end(open().cursor())) >= kFewestMoves)
    start();
}

const coach::ReviewedMove* Review::of(NodeId node) const {
  if (result() == nullptr) return nullptr;
  const auto found = std::ranges::find(result()->moves, node, &coach::ReviewedMove::node);
  return found == result()->moves.end() ? nullptr : &*found;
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

void Review::start() {
  const NodeId last = open().tree().line_end(open().cursor());
  Line line = line_to(last);
  if (line.moves.empty()) {
    tell(tr("There are no moves to review. Play, paste or open a game first."));
    return;
  }
  line_ = std::move(line);
  open().set_workspace(Workspace::Analyze);
  coach::ReviewOptions options{.threads = executor().cores(), .program = {program_}};
  const auto depth = static_cast<std::size_t>(settings().review_depth);
  if (depth < coach::kReviewNodes.size()) {
    options.nodes = coach::kReviewNodes[depth];
  } else {
    options.time = kReviewTimes[depth - coach::kReviewNodes.size()];
  }
  query_.ask({open().document().shared_study(), last, std::move(options)});
}

void Review::add_to_study() {
  if (result() == nullptr) return;
  const std::vector<Annotation> notes = coach::annotations_of(*result(), open().voice());
  open().document().edit().annotate(notes);
  tell(trn("Added {n} note to the study, with variations.",
           "Added {n} notes to the study, with variations.", std::ssize(notes)));
}

}  // namespace stonelens::app
