#include "ui/board/toolbars.hpp"

#include "ui/actions.hpp"
#include "ui/widgets/regions.hpp"

namespace stonelens::ui {
namespace {

struct Tool {
  ActionId action;
  Message text;
};

float width_of(Context& ui, std::span<const Tool> tools, Font font) {
  float width = 0;
  for (const Tool& tool : tools) width += button_width(ui, tool.text.text(), font) + ui.px(3);
  return width - ui.px(3);
}

/// Continues the line, and leaves out those that do not fit; the menus have them all.
void tool_buttons(Context& ui, std::span<const Tool> tools, const ButtonStyle& style) {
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
  std::vector<Tool> tools = {{ActionId::TakeBack, msg("Take back")}, {ActionId::Redo, msg("Redo")}};
  if (!ui.open.position().rules.is_tic_tac_toe()) tools.push_back({ActionId::Pass, msg("Pass")});
  const float advance_width =
      std::max(button_width(ui, tr("New game"), font), button_width(ui, advance.text(), font));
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
  same_line_at_right(button_width(ui, advance.text(), font));
  const bool awaited =
      over || (ui.open.workspace() != app::Workspace::Analyze &&
               session.play.is_ai(ui.open.position().turn) && !session.play.is_ai_playing());
  action_button(ui, over ? ActionId::NewGame : ActionId::AiMove, advance,
                {.primary = awaited, .font = font});
}

void edit_tools(Context& ui) {
  const explain::Voice say = ui.open.voice();
  constexpr std::array kTools = {Cell::Black, Cell::White, Cell::Empty};
  const std::size_t tool = std::ranges::find(kTools, ui.view.stone_tool) - kTools.begin();
  if (const auto picked = segmented(
          ui, "Place", {label_of(Side::Black, say), label_of(Side::White, say), msg("Erase")}, tool,
          Font::Small))
    ui.view.stone_tool = kTools[*picked];
  ImGui::SameLine(0, ui.px(10));
  action_button(ui, ActionId::SwitchTurn,
                {"Side to move", tr("{side} to move", "side"_a = say(ui.open.position().turn))},
                {.font = Font::Small});
  ImGui::SameLine(0, ui.px(10));
  constexpr auto kWholeBoard = std::to_array<Tool>({{ActionId::Clear, msg("Clear")},
                                                    {ActionId::Rotate, msg("Rotate")},
                                                    {ActionId::Mirror, msg("Mirror")},
                                                    {ActionId::Undo, msg("Undo")}});
  tool_buttons(ui, kWholeBoard, {.font = Font::Small});
}

void mark_tools(Context& ui, Font font) {
  constexpr std::array kTools = {MarkKind::Triangle, MarkKind::Square, MarkKind::Circle,
                                 MarkKind::Cross,    MarkKind::Label,  MarkKind::Arrow};
  const std::size_t tool = std::ranges::find(kTools, ui.view.mark_tool) - kTools.begin();
  if (const auto picked = segmented(
          ui, "Mark",
          {msg("Triangle"), msg("Square"), msg("Circle"), msg("Cross"), msg("Label"), msg("Arrow")},
          tool, font))
    ui.view.mark_tool = kTools[*picked];
  ImGui::SameLine(0, ui.px(10));
  constexpr auto kOthers = std::to_array<Tool>(
      {{ActionId::ClearMarks, msg("Clear marks")}, {ActionId::Undo, msg("Undo")}});
  tool_buttons(ui, kOthers, {.font = font});
}

Font font_for(const Context& ui, const Rect& area) {
  return area.width() < ui.px(540) ? Font::Small : Font::Body;
}

}  // namespace

void draw_top_toolbar(Context& ui, const app::Session& session, const Rect& area) {
  if (session.learn.is_learning() && ui.open.mode() == app::Mode::Play) return;
  const Region region("top toolbar", area, kNoScrolling);
  const Font font = font_for(ui, area);
  if (const auto mode = segmented(ui, "Mode", {msg("Play"), msg("Edit"), msg("Mark")},
                                  static_cast<std::size_t>(ui.open.mode()), font)) {
    ui.send({&app::OpenStudy::set_mode, static_cast<app::Mode>(*mode)});
  }
  constexpr auto kOverlays = std::to_array<Tool>({{ActionId::ShowScores, msg("Scores")},
                                                  {ActionId::ShowLines, msg("Lines")},
                                                  {ActionId::ShowFouls, msg("Fouls")},
                                                  {ActionId::ShowThreats, msg("Threats")},
                                                  {ActionId::ShowNumbers, msg("Numbers")}});
  // A page and a question decide for themselves what the board shows.
  if (ui.open.page() != nullptr || session.learn.quiz.is_open()) return;
  std::vector<Tool> overlays(kOverlays.begin(), kOverlays.end());
  std::erase_if(overlays, [&](const Tool& tool) {
    if (tool.action == ActionId::ShowFouls) return !ui.open.position().rules.has_fouls();
    return tool.action == ActionId::ShowScores &&
           (ui.open.workspace() == app::Workspace::Analyze || session.lab.watch.is_active());
  });
  same_line_at_right(width_of(ui, overlays, font));
  tool_buttons(ui, overlays, {.flat = true, .font = font});
}

void draw_bottom_toolbar(Context& ui, const app::Session& session, const Rect& area) {
  if (session.learn.is_learning() && ui.open.mode() == app::Mode::Play) return;
  const Region region("bottom toolbar", area, kNoScrolling);
  switch (ui.open.mode()) {
    case app::Mode::Play: play_tools(ui, session, font_for(ui, area)); break;
    case app::Mode::Edit: edit_tools(ui); break;
    case app::Mode::Mark: mark_tools(ui, font_for(ui, area)); break;
  }
}

}  // namespace stonelens::ui
