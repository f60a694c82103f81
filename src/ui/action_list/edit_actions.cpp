#include "app/analysis_commands.hpp"
#include "app/clipboard_commands.hpp"
#include "app/edit_commands.hpp"
#include "app/learn_commands.hpp"
#include "ui/action_list/parts.hpp"

namespace stonelens::ui::action_list {
namespace {

Action mode(Id id, Message text, Chord chord, app::Mode which) {
  return {.id = id,
          .text = text,
          .chord = chord,
          .run =
              [which](Context& ui) {
                ui.send(cmd::SetMode{ui.state.mode == which ? app::Mode::Play : which});
              },
          .checked = [which](const State& state) { return state.mode == which; }};
}

bool is_below_root(const State& state) {
  return state.study().cursor() != NodeId::Root;
}

void write_note(Context& ui) {
  const bool has_notes = ui.state.workspace <= app::Workspace::Analyze || ui.state.is_writing();
  if (!has_notes) ui.send(cmd::SetWorkspace{app::Workspace::Explain});
  if (ui.state.quiz.is_open() && !ui.state.is_writing())
    ui.send(cmd::SetPrediction{TaskKind::None});
  ui.show_tab(StudyTab::Moves);
  ui.view.field_to_focus =
      ui.state.is_writing() && ui.state.page() != nullptr ? "Page text" : "Note";
}

void next_tool(Context& ui) {
  View& view = ui.view;
  using enum MarkKind;
  if (ui.state.mode == app::Mode::Edit)
    view.stone_tool = next_of(view.stone_tool, {Cell::Black, Cell::White, Cell::Empty});
  if (ui.state.mode == app::Mode::Mark)
    view.mark_tool = next_of(view.mark_tool, {Triangle, Square, Circle, Cross, Label, Arrow});
}

}  // namespace

std::vector<Action> edit_actions() {
  return {
      {Id::Undo, msg("Undo"), ctrl('Z'), sends(cmd::Undo{}),
       [](const State& state) { return state.document.history().last() != nullptr; }},
      {Id::Redo, msg("Redo"), ctrl('Y'), sends(cmd::Redo{}),
       [](const State& state) { return state.document.history().can_redo(); }},
      {Id::Copy, msg("Copy the moves"), ctrl('C'), sends(cmd::CopyMoves{})},
      {Id::Paste, msg("Paste moves or a game"), ctrl('V'),
       [](Context& ui) { ui.send(cmd::Paste{ui.host.read_clipboard()}); }},
      mode(Id::EditMode, msg("Edit stones"), ctrl('E'), app::Mode::Edit),
      mode(Id::MarkMode, msg("Draw marks"), ctrl('D'), app::Mode::Mark),
      {Id::NextTool, msg("Next stone or mark tool"), ctrl(Key::Tab), next_tool},
      {Id::SwitchTurn, msg("Switch the side to move"), ctrl('T'),
       [](Context& ui) { ui.send(cmd::SetTurn{opponent(ui.state.position().turn)}); }},
      {Id::Clear, msg("Clear the board"), ctrl(Key::Delete), sends(cmd::ClearBoard{})},
      {Id::Rotate, msg("Rotate clockwise"), ctrl('R'), sends(cmd::TurnBoard{kRotateRight})},
      {Id::Mirror, msg("Mirror left to right"), ctrl('M'), sends(cmd::TurnBoard{kMirrorLeftRight})},
      {Id::Flip, msg("Mirror top to bottom"), ctrl_shift('M'),
       sends(cmd::TurnBoard{kMirrorTopBottom})},
      {Id::ShiftLeft, msg("Shift left"), ctrl(Key::Left), sends(cmd::ShiftBoard{-1, 0})},
      {Id::ShiftRight, msg("Shift right"), ctrl(Key::Right), sends(cmd::ShiftBoard{1, 0})},
      {Id::ShiftUp, msg("Shift up"), ctrl(Key::Up), sends(cmd::ShiftBoard{0, -1})},
      {Id::ShiftDown, msg("Shift down"), ctrl(Key::Down), sends(cmd::ShiftBoard{0, 1})},
      {Id::Comment, msg("Write a note"), ctrl('K'), write_note},
      {Id::ClearMarks,
       msg("Clear this move's marks"),
       {},
       sends(cmd::ClearMarks{}),
       [](const State& state) {
         return !state.study().tree.notes(state.study().cursor()).marks.empty();
       }},
      {Id::Promote, msg("Make this the main line"), ctrl('U'),
       [](Context& ui) { ui.send(cmd::PromoteBranch{ui.state.study().cursor()}); },
       [](const State& state) {
         return !state.study().tree.is_on_main_line(state.study().cursor());
       }},
      {Id::DeleteBranch,
       msg("Delete from this move on"),
       {Key::Delete},
       [](Context& ui) { ui.send(cmd::DeleteBranch{ui.state.study().cursor()}); },
       is_below_root},
  };
}

}  // namespace stonelens::ui::action_list
