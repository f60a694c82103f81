#include "app/edit/editing.hpp"
#include "explain/statement.hpp"
#include "ui/compat.hpp"
#include "ui/edit/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

constexpr const char* kMenu = "node menu";
/// ImGui limits scrolling by the size that the content had a frame ago.
constexpr int kFramesToFollow = 3;

Label label_of_node(const app::OpenStudy& open, NodeId node) {
  const Tree& tree = open.tree();
  if (const auto& move = tree.move(node))
    return move->point ? verbatim(open.voice()(*move)) : msg("pass");
  if (node == NodeId::Root) return msg("start");
  if (tree.page(node) != nullptr) return msg("page");
  return tree.setup(node).empty() ? msg("note") : msg("edit");
}

/// The moves from the position shown to the node, or the node's own stone if it lies elsewhere.
explain::Highlight light_node(const Study& study, NodeId node) {
  const Tree& tree = study.tree;
  std::vector<Move> moves;
  NodeId above = node;
  for (; tree.depth(above) > tree.depth(study.cursor()); above = tree.parent(above)) {
    if (const auto& move = tree.move(above)) moves.insert(moves.begin(), *move);
  }
  if (above == study.cursor() && node != above) return explain::light_line(moves);
  const auto& move = tree.move(node);
  return move && move->point ? explain::Highlight{.points = {{*move->point}}}
                             : explain::Highlight{};
}

void draw_node(Context& ui, const Rect& box, const TreeLayout::Item& item) {
  const Study& study = ui.open.study();
  const auto& move = study.tree.move(item.node);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = move ? box.height() / 2 : ui.px(3);
  Color fill = ui.theme.control;
  Color ink = ui.theme.dim;
  if (move) {
    fill = move->side == Side::Black ? rgb(0x0B0D10) : rgb(0xF0F1F3);
    ink = move->side == Side::Black ? rgb(0xF0F1F3) : rgb(0x0B0D10);
  }
  draw.AddRectFilled(box.min, box.max, fill, rounding);
  compat::stroke_rect(draw, box, ui.theme.faint, rounding, 1);
  if (item.node == study.cursor())
    compat::stroke_rect(draw, box.grown(ui.px(2)), ui.theme.tones.chosen, rounding + ui.px(2),
                        2 * ui.scale);
  const auto [name, text] = label_of_node(ui.open, item.node);
  draw_centered(ui, box.center(), text, {Font::Tiny, ink});
  ui.record("Node " + name, box);
  if (!study.tree.notes(item.node).comment.empty())
    draw.AddCircleFilled({box.max.x - ui.px(2), box.min.y + ui.px(1)}, 2.8F * ui.scale,
                         ui.theme.warning);
  if (item.folded)
    draw_centered(ui, {box.max.x + ui.px(4), box.center().y}, "+", {Font::Tiny, ui.theme.dim});
}

}  // namespace

void TreeView::draw_items(Context& ui, ImVec2 pitch) {
  const Study& study = ui.open.study();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const Rect visible = Rect{draw.GetClipRectMin(), draw.GetClipRectMax()}.grown(pitch.x);
  const auto box_at = [&](int column, int row) {
    const ImVec2 offset(static_cast<float>(column) * pitch.x, static_cast<float>(row) * pitch.y);
    return Rect::at(origin + offset, pitch).grown(-ui.px(3)).narrowed(ui.px(1));
  };
  ImGui::Dummy({(static_cast<float>(layout_.columns) * pitch.x) + ui.px(4),
                static_cast<float>(layout_.rows) * pitch.y});

  for (const TreeLayout::Item& item : layout_.items) {
    const ImVec2 to = floored(box_at(item.column, item.row).center());
    const ImVec2 from = floored(box_at(item.column - 1, item.parent_row).center());
    if (item.column == 0 || to.x < visible.min.x || from.x > visible.max.x ||
        to.y < visible.min.y || from.y > visible.max.y)
      continue;
    draw.AddRectFilled(from, {from.x + ui.px(1), to.y}, ui.theme.faint);
    draw.AddRectFilled({from.x, to.y}, to + ImVec2(0, ui.px(1)), ui.theme.faint);
  }
  for (const TreeLayout::Item& item : layout_.items) {
    const Rect box = box_at(item.column, item.row);
    if (item.node == study.cursor() && frames_to_follow_ > 0) {
      const ImVec2 place = box.center() - origin - ImGui::GetWindowSize() * 0.5F;
      ImGui::SetScrollX(std::max(0.0F, place.x));
      ImGui::SetScrollY(std::max(0.0F, std::round(place.y / pitch.y) * pitch.y));
    }
    if (!visible.contains(box.center())) continue;
    draw_node(ui, box, item);
    if (!is_mouse_in(box.grown(ui.px(2)))) continue;
    ui.view.preview = light_node(study, item.node);
    tooltip(ui, study.tree.notes(item.node).comment);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.send({&app::Editing::go_to, item.node});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && item.node != NodeId::Root) {
      menu_node_ = item.node;
      ImGui::OpenPopup(kMenu);
    }
  }
}

void TreeView::draw_menu(Context& ui) const {
  if (!ImGui::BeginPopup(kMenu)) return;
  // The node may be gone if the tree changed under the open menu.
  if (menu_node_ == NodeId::Root || ui.take({Key::Escape})) ImGui::CloseCurrentPopup();
  if (menu_item(ui, msg("Make this the main line"))) ui.send({&app::Editing::promote, menu_node_});
  if (menu_item(ui, msg("Delete from this move on")))
    ui.send({&app::Editing::delete_branch, menu_node_});
  ImGui::EndPopup();
}

void TreeView::draw(Context& ui, float most_height) {
  frames_to_follow_ = std::max(0, frames_to_follow_ - 1);
  if (std::exchange(laid_out_view_, ui.open.document().view()) != ui.open.document().view()) {
    layout_ = lay_out_tree(ui.open.tree(), ui.open.cursor());
    menu_node_ = NodeId::Root;
    frames_to_follow_ = kFramesToFollow;
  }
  if (const float width = ImGui::GetContentRegionAvail().x; std::exchange(width_, width) != width)
    frames_to_follow_ = kFramesToFollow;
  const ImVec2 pitch(ui.px(41), ui.px(24));
  const Rect ruler = take_strip(ui.px(8));
  const float needed =
      (static_cast<float>(layout_.rows) * pitch.y) + ImGui::GetStyle().ScrollbarSize;
  float scrolled = 0;
  {
    const Region region(
        "tree", ImVec2(0, std::max(pitch.y, std::min(needed, most_height - ruler.height()))),
        ImGuiWindowFlags_HorizontalScrollbar);
    if (ImGui::IsWindowHovered() && ImGui::GetScrollMaxY() == 0 && ImGui::GetIO().MouseWheel != 0)
      ImGui::SetScrollX(ImGui::GetScrollX() - (ImGui::GetIO().MouseWheel * 2 * pitch.x));
    scrolled = ImGui::GetScrollX();
    draw_items(ui, pitch);
    draw_menu(ui);
  }
  for (int column = 0; column < std::ssize(layout_.move_numbers); ++column) {
    const ImVec2 center(ruler.min.x - scrolled + ((static_cast<float>(column) + 0.5F) * pitch.x),
                        ruler.min.y + ui.px(6));
    const int number = layout_.move_numbers[column];
    if (number > 0 && center.x > ruler.min.x && center.x < ruler.max.x)
      draw_centered(ui, center, std::to_string(number), {Font::Tiny, ui.theme.faint});
  }
}

}  // namespace stonelens::ui
