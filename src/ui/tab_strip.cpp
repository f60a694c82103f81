#include "ui/tab_strip.hpp"

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

/// A study with no file is known by its players, its title, or else its first moves.
std::string tab_title(const app::Session& session) {
  const app::Document& document = session.open.document();
  const GameInfo& info = document.study().header.info;
  if (!document.origin().path.empty()) return document.title();
  if (!info[InfoField::BlackPlayer].empty())
    return fmt::format("{} – {}", info[InfoField::BlackPlayer], info[InfoField::WhitePlayer]);
  if (const auto name = document.game(0).header.info[InfoField::Name]; !name.empty())
    return std::string(name);
  constexpr std::size_t kFirstMoves = 4;
  const Tree& tree = document.study().tree;
  std::vector<std::string> moves;
  for (NodeId node = tree.first_child(NodeId::Root);
       node != NodeId::None && tree.move(node) && moves.size() < kFirstMoves;
       node = tree.first_child(node))
    moves.push_back(session.open.voice()(*tree.move(node)));
  return moves.empty() ? document.title() : joined(moves, " ");
}

void draw_study_tab(Context& ui, const app::Tabs& tabs, std::size_t index, const Rect& box) {
  constexpr std::size_t kLongestTitle = 200;
  const IdScope id(static_cast<int>(index));
  const app::Session& session = *tabs.all()[index];
  const bool is_shown = index == tabs.shown_index();
  ImGui::SetCursorScreenPos(box.min);
  const bool is_clicked = ImGui::InvisibleButton("tab", box.size());
  const bool is_hovered = ImGui::IsItemHovered();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (is_shown || is_hovered)
    draw.AddRectFilled(box.min, box.max, is_shown ? ui.theme.control : ui.theme.hovered, ui.px(4));
  if (is_shown)
    draw.AddRectFilled({box.min.x + ui.px(4), box.max.y - ui.px(2)}, box.max - ImVec2(ui.px(4), 0),
                       ui.theme.tones.chosen);

  Rect inside = box;
  const Rect cross = inside.cut_right(box.height());
  const bool is_on_cross = is_hovered && cross.contains(ImGui::GetMousePos());
  draw_icon(draw, Icon::Close, cross.center(), 3.5F * ui.scale,
            is_on_cross ? ui.theme.text : ui.theme.faint);
  inside.cut_left(ui.px(8));
  const std::string title =
      (session.files.has_unsaved_work() ? "*" : "") + tab_title(session).substr(0, kLongestTitle);
  draw_fitted(ui, inside, title, {Font::Small, is_shown ? ui.theme.text : ui.theme.dim});
  ui.record(fmt::format("Study {}", index + 1), inside);
  ui.record(fmt::format("Close study {}", index + 1), cross);
  if (is_clicked) ui.send({is_on_cross ? &app::Tabs::close : &app::Tabs::show, index});
}

}  // namespace

void draw_tab_strip(Context& ui, const app::Tabs& tabs, Rect& area) {
  const std::size_t count = tabs.all().size();
  if (count == 1 || ui.is_presenting()) return;
  Rect strip = area.cut_top(ImGui::GetFrameHeight());
  area.cut_top(ui.px(4));
  const float room = strip.width() - button_width(ui, "+") - ui.px(4);
  const float width = std::floor(std::min(ui.px(200), room / static_cast<float>(count)));
  for (std::size_t index = 0; index < count; ++index)
    draw_study_tab(ui, tabs, index, strip.cut_left(width));
  ImGui::SetCursorScreenPos(strip.min + ImVec2(ui.px(4), 0));
  action_button(ui, ActionId::NewTab, {"New tab", "+"}, {.flat = true});
}

}  // namespace stonelens::ui
