#include "app/edit_commands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::app::cmd {
namespace {

/// The AI must not move into a position that is being changed.
Editor edit(State& state) {
  state.ai_moves_at.reset();
  return state.document.edit();
}

void warn_of_notes(State& state) {
  const Tree& tree = state.study().tree;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (tree.notes(node).comment.empty()) continue;
    state.tell("The stones and marks have moved. A point that a note names has not.");
    return;
  }
}

void report(State& state, std::string_view refusal, const Result<void>& result) {
  if (!result)
    state.tell(fmt::format("{}: {}.", refusal, result.error().message), Severity::Warning);
}

}  // namespace

void SetStone::apply(State& state) const {
  const Position& position = state.position();
  if (position.rules.size.contains(point))
    edit(state).set_position(position.board.with(point, cell), position.turn);
}

void DragStone::apply(State& state) const {
  const Board& board = state.position().board;
  if (!board.size().contains(from) || board.is_empty(from) || !board.is_empty(to)) return;
  edit(state).set_position(board.with(from, Cell::Empty).with(to, board[from]),
                           state.position().turn);
}

void SetTurn::apply(State& state) const {
  edit(state).set_position(state.position().board, turn);
}

void ClearBoard::apply(State& state) {
  edit(state).set_position(Board(state.position().rules.size), Side::Black);
}

void TurnBoard::apply(State& state) const {
  edit(state).turn(symmetry);
  warn_of_notes(state);
}

void ShiftBoard::apply(State& state) const {
  const Result<void> shifted = edit(state).shift(right, down);
  report(state, "Not shifted", shifted);
  if (shifted) warn_of_notes(state);
}

void SetHeader::apply(State& state) const {
  Header next = header;
  if (next.rules.rule != state.study().header.rules.rule) {
    next.info.set(InfoField::RuleName, "");
    state.settings.remember(next.rules.rule);
  }
  if (next.rules != state.study().header.rules) {
    for (std::string* name : {&next.ai, &next.players.black, &next.players.white}) {
      if (!name->empty()) *name = ai::resolve_or_usual(*name, next.recipes, next.rules)->name;
    }
  }
  report(state, "Not changed", edit(state).set_header(std::move(next), goes_on));
}

void SetPrograms::apply(State& state) const {
  state.programs = programs;
}

void SetAi::apply(State& state) const {
  const ai::SharedPlayer shown = state.shown_ai();
  Header header = state.study().header;
  for (const Side side : kSides) {
    if (!header.players[side].empty() && state.ai_for(side) == shown) header.players[side] = name;
  }
  header.ai = name;
  SetHeader{std::move(header)}.apply(state);
  state.stepper = {};
}

void SetComment::apply(State& state) const {
  edit(state).set_comment(comment);
}

void ToggleMark::apply(State& state) const {
  const Size size = state.position().rules.size;
  if (size.contains(mark.at) && size.contains(mark.to)) edit(state).toggle_mark(mark);
}

void ClearMarks::apply(State& state) {
  edit(state).clear_marks();
}

void DeleteBranch::apply(State& state) const {
  if (node == NodeId::Root) return;
  const auto moves = static_cast<std::int64_t>(count_moves(state.study().tree, node));
  edit(state).remove(node);
  if (moves > 1)
    state.tell(fmt::format("Deleted {}. Ctrl+Z brings them back.", counted(moves, "move")));
}

void PromoteBranch::apply(State& state) const {
  edit(state).promote(node);
}

void Undo::apply(State& state) {
  state.ai_moves_at.reset();
  state.document.undo();
}

void Redo::apply(State& state) {
  state.ai_moves_at.reset();
  state.document.redo();
}

}  // namespace stonelens::app::cmd
