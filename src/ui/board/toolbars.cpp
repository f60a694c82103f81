#include "ui/board/toolbars.hpp"

#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/board/render.hpp"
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
  if (is_holding_back(session)) advance = msg("Reveal");
  if (over) advance = msg("New game");
  std::vector<Tool> tools = {{Id::TakeBack, msg("Take back")}, {Id::Redo, msg("Redo")}};
  if (!ui.open.position().rules.is_tic_tac_toe()) tools.push_back({Id::Pass, msg("Pass")});
  if (session.learn.is_presenting()) tools.clear();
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
  // The question has its own button for the answer.
  if (session.learn.quiz.is_open()) return;
  same_line_at_right(button_width(ui, advance.text(), font));
  const bool awaited =
      over || is_holding_back(session) ||
      (session.play.is_ai(ui.open.position().turn) && !session.play.is_ai_playing());
  action_button(ui, over ? Id::NewGame : Id::AiMove, advance, {.primary = awaited, .font = font});
}

/// The graph takes the scrubber's place once there is a review.
void graph_tools(Context& ui, const app::Review& review, Rect area) {
  const float size = ImGui::GetFrameHeight();
  const auto step_buttons = [&](Rect place, Id upper, Icon upper_icon, Id lower, Icon lower_icon) {
    ImGui::SetCursorScreenPos(place.min);
    action_button(ui, upper, upper_icon);
    ImGui::SetCursorScreenPos(place.cut_bottom(size).min);
    action_button(ui, lower, lower_icon);
  };
  step_buttons(area.cut_left(size), Id::PreviousMove, Icon::Previous, Id::FirstMove, Icon::First);
  step_buttons(area.cut_right(size), Id::NextMove, Icon::Next, Id::LastMove, Icon::Last);
  const Region middle("graph", area.narrowed(ui.px(3)), kNoScrolling);
  if (review.result() != nullptr && !review.result()->moves.empty()) {
    draw_review_graph(ui, *review.result());
    return;
  }
  move_scrubber(ui, ImGui::GetContentRegionAvail().x);
  ImGui::SetCursorPosY(area.height() - size);
  const int done = review.progress().parts_done;
  const int moves = review.progress().parts;
  if (review.is_running()) {
    progress_bar(ui, done, moves,
                 trn("Reviewing: {done} of {n} move", "Reviewing: {done} of {n} moves", moves,
                     "done"_a = done));
  } else {
    draw_fitted(ui, take_strip(size), tr("A review draws the graph of the game here."),
                {Font::Small, ui.theme.faint}, Align::Center);
  }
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
  // The spaces make room for the piece.
  const auto with_piece = [&](Side side) {
    const Label name = label_of(side, say);
    return Label(name.name, "      " + name.text);
  };
  const std::vector<Label> tools = {with_piece(Side::Black), with_piece(Side::White),
                                    msg("Alternate"), msg("Erase")};
  const ImVec2 corner =
      ImGui::GetCursorScreenPos() + ImVec2(ui.px(14), ImGui::GetFrameHeight() / 2);
  pick_tool(ui, "Place", ui.view.stone_tool,
            {StoneTool::Black, StoneTool::White, StoneTool::Alternate, StoneTool::Erase}, tools,
            Font::Small);
  draw_token(ui, corner, 7.5F * ui.scale, Side::Black);
  draw_token(ui, corner + ImVec2(button_width(ui, tools.front().text, Font::Small) + ui.px(1), 0),
             7.5F * ui.scale, Side::White);
  action_button(ui, Id::SwitchTurn,
                {"Side to move", tr("{side} to move", "side"_a = say(ui.open.position().turn))},
                {.font = Font::Small});
  ImGui::SameLine(0, ui.px(10));
  tool_buttons(ui,
               {{Id::Clear, msg("Clear")},
                {Id::Undo, msg("Undo")},
                {Id::Rotate, msg("Rotate")},
                {Id::Mirror, msg("Mirror")}},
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
  if (const auto mode = segmented(
          ui, "Mode",
          {{"Move", tr(msg("a click's effect", "Move"))}, msg("Ask"), msg("Edit"), msg("Mark")},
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
  const bool turns = ui.open.workspace() == app::Workspace::Analyze;
  same_line_at_right(width_of(ui, overlays, font) +
                     (turns ? 2 * (ImGui::GetFrameHeight() + ui.px(3)) : 0));
  if (turns) {
    for (const auto& [id, icon] :
         {std::pair(Id::RotateView, Icon::Rotate), std::pair(Id::MirrorView, Icon::Mirror)}) {
      action_button(ui, id, icon);
      ImGui::SameLine(0, ui.px(3));
    }
  }
  tool_buttons(ui, overlays, {.flat = true, .font = font});
}

}  // namespace

void draw_toolbars(Context& ui, const app::Session& session, const Rect& top, const Rect& bottom) {
  const Font font = bottom.width() < ui.px(540) ? Font::Small : Font::Body;
  if (top.height() > 0) top_toolbar(ui, session, top, font);
  const Region region("bottom toolbar", bottom, kNoScrolling);
  switch (ui.open.mode()) {
    case app::Mode::Play:
    case app::Mode::Ask:
      ui.open.workspace() == app::Workspace::Analyze
          ? graph_tools(ui, session.analyze.review, bottom)
          : play_tools(ui, session, font);
      break;
    case app::Mode::Edit: edit_tools(ui); break;
    case app::Mode::Mark: mark_tools(ui, font); break;
  }
}

}  // namespace stonelens::ui
