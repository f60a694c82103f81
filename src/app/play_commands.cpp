#include "app/play_commands.hpp"

#include <fmt/core.h>

#include "app/file_commands.hpp"
#include "explain/foul_words.hpp"

namespace stonelens::app {
namespace {

/// Long enough to see the decision before its stone falls.
constexpr auto kAiPause = std::chrono::milliseconds(600);

void invite_ai(State& state, Side turn) {
  state.ai_moves_at.reset();
  if (state.settings.ai_waits || state.prediction != TaskKind::None ||
      state.workspace != Workspace::Explain || !state.is_ai(turn))
    return;
  const bool watching = state.is_ai(opponent(turn));
  state.ai_moves_at = watching ? state.next_beat() : state.now + kAiPause;
}

void make_move(State& state, std::optional<Point> point, bool as_reply) {
  const Move move{state.position().turn, point};
  const NodeId known = state.study().tree.child_with(state.study().cursor(), move);
  if (known == NodeId::None) {
    state.document.edit().play({&move, 1}, as_reply);
  } else {
    state.document.go_to(known);
  }
  invite_ai(state, opponent(move.side));
}

struct StartGame {
  Header header;
  PerSide<std::filesystem::path> programs;

  void apply(State& state) const {
    show_document(state, {Document(Study{.header = header})});
    state.programs = programs;
    state.settings.remember(header.rules.rule);
    if (state.workspace == Workspace::Analyze ||
        (state.is_ai(Side::Black) && state.is_ai(Side::White)))
      state.workspace = Workspace::Explain;
    invite_ai(state, Side::Black);
  }
};

/// The nearest fork at or above the node has the variations to switch between.
NodeId neighbor_variation(const Tree& tree, NodeId node, bool next) {
  for (; node != NodeId::Root; node = tree.parent(node)) {
    if (tree.first_child(tree.parent(node)) == tree.last_child(tree.parent(node))) continue;
    return next ? tree.next_sibling(node) : tree.previous_sibling(node);
  }
  return NodeId::None;
}

}  // namespace

bool ai_is_playing(const State& state) {
  return state.ai_moves_at && !state.game.outcome().is_over() && state.is_ai(state.position().turn);
}

void play_for_ai(State& state, std::optional<Point> point) {
  const Side turn = state.position().turn;
  make_move(state, point, state.is_ai(turn) && !state.is_ai(opponent(turn)));
}

NodeId destination(const Study& study, cmd::Heading heading) {
  const Tree& tree = study.tree;
  const NodeId cursor = study.cursor();
  NodeId node = NodeId::Root;
  switch (heading) {
    case cmd::Heading::Start: break;
    case cmd::Heading::Back: node = tree.parent(cursor); break;
    case cmd::Heading::Forward: node = tree.first_child(cursor); break;
    case cmd::Heading::End: node = tree.line_end(cursor); break;
    case cmd::Heading::PreviousVariation: node = neighbor_variation(tree, cursor, false); break;
    case cmd::Heading::NextVariation: node = neighbor_variation(tree, cursor, true); break;
  }
  return node == cursor ? NodeId::None : node;
}

namespace cmd {

void NewGame::apply(State& state) const {
  unless_unsaved(state, StartGame{header, programs});
}

void Play::apply(State& state) const {
  const Position& position = state.position();
  const explain::Voice say = state.voice();
  if (state.game.outcome().is_over()) {
    state.tell("The game is over. Go back to try another move, or start a new game.");
  } else if (!point && position.rules.is_tic_tac_toe()) {
    state.tell("Tic-tac-toe has no passing.");
  } else if (point && !position.board.is_empty(*point)) {
    state.tell(fmt::format("The {} {} is taken.", say.place(), say(*point)));
  } else if (point && !state.settings.fouls_lose && foul_at(position, *point, position.turn)) {
    state.tell(explain::verdict_on(judge(position, *point), say) + " Right-click it to see why.");
  } else {
    state.notices.drop_news();
    make_move(state, point, false);
  }
}

void PlayAiMove::apply(State& state) {
  if (!state.programs[state.position().turn].empty()) {
    state.notices.clear();
    state.ai_moves_at = state.now;
    return;
  }
  const auto& lines = state.analyst.output().report.lines;
  if (!lines.empty()) {
    play_for_ai(state, lines.front().moves.front());
  } else if (const Thought* thought = state.thought()) {
    if (!thought->decision.move) state.tell(thought->summary.text);
    play_for_ai(state, thought->decision.move);
  }
}

void TakeAiTurn::apply(State& state) {
  const bool plays = ai_is_playing(state) && !state.is_asking();
  state.ai_moves_at.reset();
  if (plays) PlayAiMove::apply(state);
}

void PauseAi::apply(State& state) {
  state.ai_moves_at.reset();
}

void TakeBack::apply(State& state) {
  state.notices.drop_news();
  state.ai_moves_at.reset();
  const Tree& tree = state.study().tree;
  const NodeId cursor = state.study().cursor();
  const auto last = tree.move(cursor);
  if (!last) return;
  NodeId target = tree.parent(cursor);
  if (state.is_ai(last->side) && !state.is_ai(opponent(last->side)) && tree.move(target))
    target = tree.parent(target);

  // A pasted game is one edit too, and must not go back whole.
  const Edit* edit = state.document.history().last();
  const bool just_played =
      edit != nullptr && edit->kind == EditKind::Move && edit->cursor_after == cursor &&
      (edit->cursor_before == target || edit->cursor_before == tree.parent(cursor));
  if (just_played) state.document.undo();
  state.document.go_to(target);
}

void GoTo::apply(State& state) const {
  if (node == NodeId::None) return;
  state.notices.drop_news();
  state.ai_moves_at.reset();
  state.document.go_to(node);
}

void Go::apply(State& state) const {
  GoTo{destination(state.study(), heading)}.apply(state);
}

void SelectGame::apply(State& state) const {
  if (index >= state.document.game_count()) return;
  state.ai_moves_at.reset();
  state.document.select_game(index);
  if (node) state.document.go_to(*node);
}

}  // namespace cmd
}  // namespace stonelens::app
