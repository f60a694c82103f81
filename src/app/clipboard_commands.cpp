#include "app/clipboard_commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "app/file_commands.hpp"
#include "app/welcome.hpp"
#include "base/text.hpp"
#include "explain/game_words.hpp"
#include "formats/formats.hpp"
#include "formats/move_list.hpp"
#include "formats/registry.hpp"

namespace stonelens::app::cmd {
namespace {

Study line_to_cursor(const Study& study) {
  Study line{.header = {.rules = study.header.rules, .starter = study.header.starter}};
  NodeId copy = NodeId::Root;
  for (const NodeId node : study.tree.path_to(study.cursor())) {
    if (node != NodeId::Root) copy = line.tree.add(copy, study.tree.move(node));
    if (!study.tree.setup(node).empty()) line.tree.edit_setup(copy) = study.tree.setup(node);
  }
  return line;
}

/// Whether the moves since the last set-up, played from an empty board, give the position.
bool moves_tell_all(const Game& game) {
  Game replay(game.position().rules);
  for (const Move& move : game.moves_since_set_up())
    replay.play({replay.position().turn, move.point});
  return replay.position() == game.position();
}

struct OpenPasted {
  std::shared_ptr<Loaded> loaded;
  bool is_move_list;

  void apply(State& state) const {
    loaded->document.mark_modified();
    const bool is_plain_list = is_move_list && loaded->document.game_count() == 1;
    show_document(state, std::move(*loaded));
    if (is_plain_list)
      state.tell(
          fmt::format("Pasted a game of {}. To change that, click the rule at the top right.",
                      to_string(state.study().header.rules)));
  }
};

/// A study with a file or with players is about one game, and takes only variations of that.
bool is_another_game(const Study& pasted, const Document& open) {
  constexpr std::size_t kOpeningMoves = 4;
  const Tree& tree = open.study().tree;
  if (open.origin().path.empty() && open.study().header.info.entries().empty()) return false;
  std::vector<Move> opening = main_line(pasted.tree);
  opening.resize(std::min(opening.size(), kOpeningMoves));
  NodeId node = NodeId::Root;
  for (const Move& move : opening) {
    if (tree.first_child(node) == NodeId::None) break;
    node = tree.child_with(node, move);
    if (node == NodeId::None) return true;
  }
  return false;
}

bool joins_study(const formats::Reading& reading, const Study& open) {
  const Study& pasted = reading.games.front();
  return reading.games.size() == 1 && reading.format != &formats::save_format() &&
         reading.warnings.empty() && pasted.header.rules == open.header.rules &&
         pasted.header.info.entries().empty() &&
         (pasted.tree.setup(NodeId::Root).empty() ? open.tree.setup(NodeId::Root).empty()
                                                  : main_line(pasted.tree).empty());
}

void join_study(State& state, const Study& pasted) {
  state.ai_moves_at.reset();
  const std::vector<Move> moves = main_line(pasted.tree);
  if (moves.empty()) {
    const Position position = game_at(pasted, NodeId::Root).position();
    state.document.edit().set_position(position.board, position.turn);
    state.tell(fmt::format("Pasted a position, with {} to move.", state.voice()(position.turn)));
    return;
  }
  state.document.edit().play_from_start(moves);
  if (const auto overrun = explain::moves_after_end(game_at(state.study(), state.study().cursor())))
    state.tell(capitalized(*overrun) + ".", Severity::Warning);
  state.tell(fmt::format("Pasted {} as the main line, under {}. Ctrl+Z takes that back.",
                         counted(std::ssize(moves), "move"), to_string(pasted.header.rules)));
}

}  // namespace

void CopyMoves::apply(State& state) {
  if (!moves_tell_all(state.game)) {
    const Study line = line_to_cursor(state.study());
    const Study* game = &line;
    if (const auto writing = formats::save_format().write({&game, 1}))
      state.environment.set_clipboard(writing->bytes);
    state.tell("Copied as SGF, since a move list cannot hold set-up stones.");
    return;
  }
  const auto moves = state.game.moves_since_set_up();
  if (moves.empty()) {
    state.tell("There are no moves to copy yet.");
    return;
  }
  state.environment.set_clipboard(formats::write_moves(moves, state.position().rules.size));
  state.tell(fmt::format("Copied {}.", counted(std::ssize(moves), "move")));
}

void CopyAs::apply(State& state) const {
  const Study line = line_to_cursor(state.study());
  const Study* game = format == &formats::save_format() ? &state.study() : &line;
  const auto writing = format->write({&game, 1});
  if (!writing) {
    state.tell(fmt::format("Not copied: {}.", writing.error().message), Severity::Warning);
    return;
  }
  state.environment.set_clipboard(writing->bytes);
  state.tell(fmt::format(
      "Copied: {}.{}", format->title,
      writing->dropped.empty() ? "" : " It leaves out " + listed(writing->dropped) + "."));
}

void Paste::apply(State& state) const {
  if (trimmed(text).empty()) {
    state.tell("The clipboard has no text to paste.");
    return;
  }
  // The game of the first start is no place for somebody's own.
  const bool is_welcome =
      !state.document.is_modified() && state.study().tree == welcome_study().tree;
  const formats::ReadOptions by_itself{.usual_rule = state.settings.usual_rule};
  formats::ReadOptions options = by_itself;
  if (!is_welcome) options.fallback = state.study().header.rules;
  auto reading = formats::read(text, options);
  if (!reading) {
    // It may be a game for a larger board than the open one.
    if (auto alone = formats::read(text, by_itself)) reading = std::move(alone);
  }
  if (!reading) {
    state.tell(fmt::format("Could not paste: {}.", to_string(reading.error())), Severity::Warning);
  } else if (!is_welcome && joins_study(*reading, state.study()) &&
             !is_another_game(reading->games.front(), state.document)) {
    join_study(state, reading->games.front());
  } else {
    const bool is_move_list = reading->format == &formats::kMoveListFormat;
    unless_unsaved(state,
                   OpenPasted{std::make_shared<Loaded>(to_document(std::move(*reading), {}, {})),
                              is_move_list});
  }
}

}  // namespace stonelens::app::cmd
