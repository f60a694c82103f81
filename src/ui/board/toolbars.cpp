#include "ui/board/toolbars.hpp"

#include "ui/actions.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {
namespace {

using Id = ActionId;

struct Tool {
  Id action;
  Message text;
};

float width_of(Context& ui, const std::vector<Tool>& tools, Font font) {
  float width = 0;
  for (const Tool& tool : tools) width += button_width(ui, tool.text.text(), font) + ui.px(3);
  return width - ui.px(3);
}

/// Continues the line, and leaves out those that do not fit; the menus have them all.
void tool_buttons(Context& ui, const std::vector<Tool>& tools, const ButtonStyle& style) {
  for (const Tool& tool : tools) {
    if (&tool != tools.data()) ImGui::SameLine(0, ui.px(3));
    if (ImGui::GetContentRegionAvail().x + 1 < button_width(ui, tool.text.text(), style.font)) {
      ImGui::Dummy({0, 0});
      break;
    }
    action_button(ui, tool.action, tool.text, style);
  }
}

void move_scrubber(Context& ui, float width) {
  const Study& study = ui.open.study();
  const Tree& tree = study.tree;
  const NodeId end = tree.line_end(study.cursor());
  const int moves = tree.move_number(end);
  const std::string text =
      tr("move {number} / {count}", "number"_a = ui.open.game().moves().size(), "count"_a = moves);
  if (const auto wanted =
          scrubber(ui, "Move scrubber", text, tree.depth(study.cursor()), tree.depth(end), width)) {
    ui.send({&app::Editing::go_to, tree.path_to(end)[*wanted]});
  }
}

void play_tools(Context& ui, const app::Session& session, Font font) {
  const bool over = ui.open.is_over();
  Message advance = session.play.is_ai_playing() ? msg("Pause") : msg("AI move");
  if (session.learn.quiz.is_open()) advance = msg("Reveal");
  if (over) advance = msg("New game");
  std::vector<Tool> tools = {{Id::TakeBack, msg("Take back")}, {Id::Redo, msg("Redo")}};
  if (!ui.open.position().rules.is_tic_tac_toe()) tools.push_back({Id::Pass, msg("Pass")});
  const float advance_width =
      std::max(button_width(ui, tr("New game"), font), button_width(ui, advance.text(), font));
  const float fixed = (4 * (ImGui::GetFrameHeight() + ui.px(3))) + advance_width + ui.px(24);
  const float room = ImGui::GetContentRegionAvail().x - fixed;
  while (!tools.empty() && room - width_of(ui, tools, font) < ui.px(90)) tools.pop_back();

  const auto step_button = [&](Id id, Icon icon, float gap) {
    action_button(ui, id, icon);
    ImGui::SameLine(0, ui.px(gap));
  };
  step_button(Id::FirstMove, Icon::First, 3);
  step_button(Id::PreviousMove, Icon::Previous, 3);
  move_scrubber(ui, room - width_of(ui, tools, font));
  ImGui::SameLine(0, ui.px(3));
  step_button(Id::NextMove, Icon::Next, 3);
  step_button(Id::LastMove, Icon::Last, 12);
  tool_buttons(ui, tools, {.font = font});
  same_line_at_right(button_width(ui, advance.text(), font));
  const bool awaited =
      over || (ui.open.workspace() != app::Workspace::Analyze &&
               session.play.is_ai(ui.open.position().turn) && !session.play.is_ai_playing());
  action_button(ui, over ? Id::NewGame : Id::AiMove, advance, {.primary = awaited, .font = font});
}

template <class Kind>
void pick_tool(Context& ui, std::string_view name, Kind& tool, const std::vector<Kind>& kinds,
               const std::vector<Label>& labels, Font font) {
  const std::size_t held = std::ranges::find(kinds, tool) - kinds.begin();
  if (const auto picked = segmented(ui, name, labels, held, font)) tool = kinds[*picked];
  ImGui::SameLine(0, ui.px(10));
}

void edit_tools(Context& ui) {
  const explain::Voice say = ui.open.voice();
  pick_tool(ui, "Place", ui.view.stone_tool, {Cell::Black, Cell::White, Cell::Empty},
            {label_of(Side::Black, say), label_of(Side::White, say), msg("Erase")}, Font::Small);
  action_button(ui, Id::SwitchTurn,
                {"Side to move", tr("{side} to move", "side"_a = say(ui.open.position().turn))},
                {.font = Font::Small});
  ImGui::SameLine(0, ui.px(10));
  tool_buttons(ui,
               {{Id::Clear, msg("Clear")},
                {Id::Rotate, msg("Rotate")},
                {Id::Mirror, msg("Mirror")},
                {Id::Undo, msg("Undo")}},
               {.font = Font::Small});
}

void mark_tools(Context& ui, Font font) {
  using enum MarkKind;
  pick_tool(
      ui, "Mark", ui.view.mark_tool, {Triangle, Square, Circle, Cross, Label, Arrow},
      {msg("Triangle"), msg("Square"), msg("Circle"), msg("Cross"), msg("Label"), msg("Arrow")},
      font);
  tool_buttons(ui, {{Id::ClearMarks, msg("Clear marks")}, {Id::Undo, msg("Undo")}}, {.font = font});
}

void top_toolbar(Context& ui, const app::Session& session, const Rect& area, Font font) {
  const Region region("top toolbar", area, kNoScrolling);
  if (const auto mode = segmented(ui, "Mode", {msg("Play"), msg("Edit"), msg("Mark")},
                                  static_cast<std::size_t>(ui.open.mode()), font)) {
    ui.send({&app::OpenStudy::set_mode, static_cast<app::Mode>(*mode)});
  }
  // A page and a question decide for themselves what the board shows.
  if (ui.open.page() != nullptr || session.learn.quiz.is_open()) return;
  std::vector<Tool> overlays;
  if (ui.open.workspace() != app::Workspace::Analyze && !session.lab.watch.is_active())
    overlays.push_back({Id::ShowScores, msg("Scores")});
  overlays.push_back({Id::ShowLines, msg("Lines")});
  if (ui.open.position().rules.has_fouls()) overlays.push_back({Id::ShowFouls, msg("Fouls")});
  overlays.push_back({Id::ShowThreats, msg("Threats")});
  overlays.push_back({Id::ShowNumbers, msg("Numbers")});
  same_line_at_right(width_of(ui, overlays, font));
  tool_buttons(ui, overlays, {.flat = true, .font = font});
}

}  // namespace

void draw_toolbars(Context& ui, const app::Session& session, const Rect& top, const Rect& bottom) {
  if (session.learn.is_learning() && ui.open.mode() == app::Mode::Play) return;
  const Font font = top.width() < ui.px(540) ? Font::Small : Font::Body;
  top_toolbar(ui, session, top, font);
  const Region region("bottom toolbar", bottom, kNoScrolling);
  switch (ui.open.mode()) {
    case app::Mode::Play: play_tools(ui, session, font); break;
    case app::Mode::Edit: edit_tools(ui); break;
    case app::Mode::Mark: mark_tools(ui, font); break;
  }
}

}  // namespace stonelens::ui
