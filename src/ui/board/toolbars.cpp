#include "ui/board/toolbars.hpp"

#include <fmt/core.h>

#include "app/edit_commands.hpp"
#include "app/play_commands.hpp"
#include "app/view_commands.hpp"
#include "ui/actions.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;

struct Tool {
  ActionId action;
  std::string_view text;
};

float width_of(Context& ui, std::span<const Tool> tools, Font font) {
  float width = 0;
  for (const Tool& tool : tools) width += button_width(ui, tool.text, font) + ui.px(3);
  return width - ui.px(3);
}

/// Continues the line, and leaves out those that do not fit; the menus have them all.
void tool_buttons(Context& ui, std::span<const Tool> tools, const ButtonStyle& style) {
  for (const Tool& tool : tools) {
    if (&tool != tools.data()) ImGui::SameLine(0, ui.px(3));
    if (ImGui::GetContentRegionAvail().x + 1 < button_width(ui, tool.text, style.font)) {
      ImGui::Dummy({0, 0});
      break;
    }
    action_button(ui, tool.action, tool.text, style);
  }
}

void move_scrubber(Context& ui, float width) {
  const Study& study = ui.state.study();
  const Tree& tree = study.tree;
  const std::vector<NodeId> line = tree.path_to(tree.line_end(study.cursor()));
  const auto here = std::ranges::find(line, study.cursor()) - line.begin();
  const auto moves =
      std::ranges::count_if(line, [&](NodeId node) { return tree.move(node).has_value(); });
  const std::string text = fmt::format("move {} / {}", ui.state.game.moves().size(), moves);
  if (const auto wanted = scrubber(ui, "Move scrubber", text, static_cast<int>(here),
                                   static_cast<int>(line.size()) - 1, width)) {
    ui.send(cmd::GoTo{line[*wanted]});
  }
}

void play_tools(Context& ui, Font font) {
  const bool over = ui.state.game.outcome().is_over();
  std::string_view advance = app::ai_is_playing(ui.state) ? "Pause" : "AI move";
  if (ui.state.quiz.is_open()) advance = "Reveal";
  if (over) advance = "New game";
  std::vector<Tool> tools = {{ActionId::TakeBack, "Take back"}, {ActionId::Redo, "Redo"}};
  if (!ui.state.position().rules.is_tic_tac_toe()) tools.push_back({ActionId::Pass, "Pass"});
  const float advance_width = button_width(ui, "New game", font);
  const float fixed = (4 * (ImGui::GetFrameHeight() + ui.px(3))) + advance_width + ui.px(24);
  const float room = ImGui::GetContentRegionAvail().x - fixed;
  while (!tools.empty() && room - width_of(ui, tools, font) < ui.px(90)) tools.pop_back();

  for (const auto& [action, icon] : {std::pair(ActionId::FirstMove, Icon::First),
                                     std::pair(ActionId::PreviousMove, Icon::Previous)}) {
    action_button(ui, action, icon);
    ImGui::SameLine(0, ui.px(3));
  }
  move_scrubber(ui, room - width_of(ui, tools, font));
  for (const auto& [action, icon] :
       {std::pair(ActionId::NextMove, Icon::Next), std::pair(ActionId::LastMove, Icon::Last)}) {
    ImGui::SameLine(0, ui.px(3));
    action_button(ui, action, icon);
  }
  ImGui::SameLine(0, ui.px(12));
  tool_buttons(ui, tools, {.font = font});
  same_line_at_right(button_width(ui, advance, font));
  const bool awaited =
      over || (ui.state.workspace != app::Workspace::Analyze &&
               ui.state.is_ai(ui.state.position().turn) && !app::ai_is_playing(ui.state));
  action_button(ui, over ? ActionId::NewGame : ActionId::AiMove, advance,
                {.primary = awaited, .font = font});
}

void edit_tools(Context& ui) {
  const explain::Voice say = ui.state.voice();
  constexpr std::array kTools = {Cell::Black, Cell::White, Cell::Empty};
  const std::size_t tool = std::ranges::find(kTools, ui.view.stone_tool) - kTools.begin();
  if (const auto picked =
          segmented(ui, "Place", {say(Side::Black), say(Side::White), "Erase"}, tool, Font::Small))
    ui.view.stone_tool = kTools[*picked];
  ImGui::SameLine(0, ui.px(10));
  action_button(ui, ActionId::SwitchTurn, say(ui.state.position().turn) + " to move",
                {.font = Font::Small, .name = "Side to move"});
  ImGui::SameLine(0, ui.px(10));
  constexpr auto kWholeBoard = std::to_array<Tool>({{ActionId::Clear, "Clear"},
                                                    {ActionId::Rotate, "Rotate"},
                                                    {ActionId::Mirror, "Mirror"},
                                                    {ActionId::Undo, "Undo"}});
  tool_buttons(ui, kWholeBoard, {.font = Font::Small});
}

void mark_tools(Context& ui, Font font) {
  constexpr std::array kTools = {MarkKind::Triangle, MarkKind::Square, MarkKind::Circle,
                                 MarkKind::Cross,    MarkKind::Label,  MarkKind::Arrow};
  const std::size_t tool = std::ranges::find(kTools, ui.view.mark_tool) - kTools.begin();
  if (const auto picked = segmented(
          ui, "Mark", {"Triangle", "Square", "Circle", "Cross", "Label", "Arrow"}, tool, font))
    ui.view.mark_tool = kTools[*picked];
  ImGui::SameLine(0, ui.px(10));
  constexpr auto kOthers =
      std::to_array<Tool>({{ActionId::ClearMarks, "Clear marks"}, {ActionId::Undo, "Undo"}});
  tool_buttons(ui, kOthers, {.font = font});
}

Font font_for(const Context& ui, const Rect& area) {
  return area.width() < ui.px(540) ? Font::Small : Font::Body;
}

}  // namespace

void draw_top_toolbar(Context& ui, const Rect& area) {
  if (ui.state.is_learning() && ui.state.mode == app::Mode::Play) return;
  const Region region("top toolbar", area, kNoScrolling);
  const Font font = font_for(ui, area);
  if (const auto mode = segmented(ui, "Mode", {"Play", "Edit", "Mark"},
                                  static_cast<std::size_t>(ui.state.mode), font)) {
    ui.send(cmd::SetMode{static_cast<app::Mode>(*mode)});
  }
  constexpr auto kOverlays = std::to_array<Tool>({{ActionId::ShowScores, "Scores"},
                                                  {ActionId::ShowLines, "Lines"},
                                                  {ActionId::ShowFouls, "Fouls"},
                                                  {ActionId::ShowThreats, "Threats"},
                                                  {ActionId::ShowNumbers, "Numbers"}});
  // A page and a question decide for themselves what the board shows.
  if (ui.state.page() != nullptr || ui.state.quiz.is_open()) return;
  std::vector<Tool> overlays(kOverlays.begin(), kOverlays.end());
  std::erase_if(overlays, [&](const Tool& tool) {
    if (tool.action == ActionId::ShowFouls) return !ui.state.position().rules.has_fouls();
    return tool.action == ActionId::ShowScores &&
           (ui.state.workspace == app::Workspace::Analyze || ui.state.watch.is_active());
  });
  same_line_at_right(width_of(ui, overlays, font));
  tool_buttons(ui, overlays, {.flat = true, .font = font});
}

void draw_bottom_toolbar(Context& ui, const Rect& area) {
  if (ui.state.is_learning() && ui.state.mode == app::Mode::Play) return;
  const Region region("bottom toolbar", area, kNoScrolling);
  switch (ui.state.mode) {
    case app::Mode::Play: play_tools(ui, font_for(ui, area)); break;
    case app::Mode::Edit: edit_tools(ui); break;
    case app::Mode::Mark: mark_tools(ui, font_for(ui, area)); break;
  }
}

}  // namespace stonelens::ui
