#include "app/edit/clipboard.hpp"
#include "ui/action_list/parts.hpp"

namespace stonelens::ui::action_list {
namespace {

Action mode(Id id, Message text, Chord chord, app::Mode which) {
  return {
      .id = id,
      .text = text,
      .chord = chord,
      .run =
          [which](Context& ui, const Session&) {
            ui.send({&app::OpenStudy::set_mode, ui.open.mode() == which ? app::Mode::Play : which});
          },
      .checked = [which](const Session& session) { return session.open.mode() == which; }};
}

bool is_below_root(const Session& session) {
  return session.open.cursor() != NodeId::Root;
}

void write_note(Context& ui, const Session& session) {
  const bool has_notes =
      ui.open.workspace() <= app::Workspace::Analyze || session.learn.is_writing();
  if (!has_notes) ui.send({&app::OpenStudy::set_workspace, app::Workspace::Explain});
  if (session.learn.quiz.is_open() && !session.learn.is_writing())
    ui.send({&app::Learn::set_prediction, TaskKind::None});
  ui.show_tab(StudyTab::Moves);
  ui.view.field_to_focus =
      session.learn.is_writing() && ui.open.page() != nullptr ? "Page text" : "Note";
}

void next_tool(Context& ui, const Session&) {
  View& view = ui.view;
  using enum MarkKind;
  if (ui.open.mode() == app::Mode::Edit)
    view.stone_tool = next_of(view.stone_tool, {Cell::Black, Cell::White, Cell::Empty});
  if (ui.open.mode() == app::Mode::Mark)
    view.mark_tool = next_of(view.mark_tool, {Triangle, Square, Circle, Cross, Label, Arrow});
}

}  // namespace

std::vector<Action> edit_actions() {
  return {
      {Id::Undo, msg("Undo"), ctrl('Z'), sends(&app::Editing::undo),
       [](const Session& session) { return session.open.document().history().last() != nullptr; }},
      {Id::Redo, msg("Redo"), ctrl('Y'), sends(&app::Editing::redo),
       [](const Session& session) { return session.open.document().history().can_redo(); }},
      {Id::Copy, msg("Copy the moves"), ctrl('C'), sends(app::copy_moves)},
      {Id::Paste, msg("Paste moves or a game"), ctrl('V'),
       [](Context& ui, const Session&) { ui.send({app::paste, ui.host.read_clipboard()}); }},
      mode(Id::EditMode, msg("Edit stones"), ctrl('E'), app::Mode::Edit),
      mode(Id::MarkMode, msg("Draw marks"), ctrl('D'), app::Mode::Mark),
      {Id::NextTool, msg("Next stone or mark tool"), ctrl(Key::Tab), next_tool},
      {Id::SwitchTurn, msg("Switch the side to move"), ctrl('T'),
       [](Context& ui, const Session&) {
         ui.send({&app::Editing::set_turn, opponent(ui.open.position().turn)});
       }},
      {Id::Clear, msg("Clear the board"), ctrl(Key::Delete), sends(&app::Editing::clear_board)},
      {Id::Rotate, msg("Rotate clockwise"), ctrl('R'), sends({&app::Editing::turn, kRotateRight})},
      {Id::Mirror, msg("Mirror left to right"), ctrl('M'),
       sends({&app::Editing::turn, kMirrorLeftRight})},
      {Id::Flip, msg("Mirror top to bottom"), ctrl_shift('M'),
       sends({&app::Editing::turn, kMirrorTopBottom})},
      {Id::ShiftLeft, msg("Shift left"), ctrl(Key::Left), sends({&app::Editing::shift, -1, 0})},
      {Id::ShiftRight, msg("Shift right"), ctrl(Key::Right), sends({&app::Editing::shift, 1, 0})},
      {Id::ShiftUp, msg("Shift up"), ctrl(Key::Up), sends({&app::Editing::shift, 0, -1})},
      {Id::ShiftDown, msg("Shift down"), ctrl(Key::Down), sends({&app::Editing::shift, 0, 1})},
      {Id::Comment, msg("Write a note"), ctrl('K'), write_note},
      {Id::ClearMarks,
       msg("Clear this move's marks"),
       {},
       sends(&app::Editing::clear_marks),
       [](const Session& session) {
         return !session.open.tree().notes(session.open.cursor()).marks.empty();
       }},
      {Id::Promote, msg("Make this the main line"), ctrl('U'),
       [](Context& ui, const Session&) { ui.send({&app::Editing::promote, ui.open.cursor()}); },
       [](const Session& session) {
         return !session.open.tree().is_on_main_line(session.open.cursor());
       }},
      {Id::DeleteBranch,
       msg("Delete from this move on"),
       {Key::Delete},
       [](Context& ui, const Session&) {
         ui.send({&app::Editing::delete_branch, ui.open.cursor()});
       },
       is_below_root},
  };
}

}  // namespace stonelens::ui::action_list
