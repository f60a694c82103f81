#include "app/edit/editing.hpp"
#include "explain/statement.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/compat.hpp"
#include "ui/edit/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

constexpr const char* kMenu = "node menu";
/// ImGui limits scrolling by the size that the content had a frame ago.
constexpr int kFramesToFollow = 3;
/// The height of a band's move numbers, at scale 1.
constexpr float kRuler = 12;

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

void draw_node(Context& ui, const Rect& box, const TreeLayout::Item& item, std::string_view sign) {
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
  if (const explain::Dialect dialect = ui.open.voice().dialect();
      move && dialect != explain::Dialect::Stones) {
    fill = wood::of(explain::tone_of(move->side, dialect));
    ink = wood::kPaper;
  }
  draw.AddRectFilled(box.min, box.max, fill, rounding);
  compat::stroke_rect(draw, box, ui.theme.faint, rounding, 1);
  if (item.node == study.cursor())
    compat::stroke_rect(draw, box.grown(ui.px(2)), ui.theme.tones.chosen, rounding + ui.px(2),
                        2 * ui.scale);
  const auto [name, text] = label_of_node(ui.open, item.node);
  const bool names_side = move && ui.open.voice().dialect() != explain::Dialect::Stones;
  draw_centered(ui, box.center(), names_side ? ui.open.voice()(move->side) + " " + text : text,
                {move ? Font::Caption : Font::Tiny, ink});
  ui.record("Node " + name, box);
  if (!study.tree.notes(item.node).comment.empty())
    draw.AddCircleFilled({box.max.x - ui.px(2), box.min.y + ui.px(1)}, 2.8F * ui.scale,
                         ui.theme.warning);
  if (!sign.empty()) {
    const ImVec2 corner(box.max.x - ui.px(3), box.min.y - ui.px(1));
    draw.AddCircleFilled(corner, 7.5F * ui.scale,
                         sign == "??" ? ui.theme.tones.foul : ui.theme.warning);
    draw_centered(ui, corner, sign, {Font::Tiny, ui.theme.on_tone});
  }
  if (item.folded)
    draw_centered(ui, {box.max.x + ui.px(4), box.center().y}, "+", {Font::Tiny, ui.theme.dim});
}

}  // namespace

void TreeView::draw_items(Context& ui, const app::Review& review, ImVec2 pitch) {
  const Study& study = ui.open.study();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 origin = ImGui::GetCursorScreenPos();
  const Rect visible = Rect{draw.GetClipRectMin(), draw.GetClipRectMax()}.grown(pitch.y);
  const int columns = bands_.columns();
  const auto box_at = [&](int column, int row) {
    const int band = column / columns;
    const ImVec2 offset(static_cast<float>(column % columns) * pitch.x,
                        (static_cast<float>(bands_.line_of(band, row)) * pitch.y) +
                            (static_cast<float>(band + 1) * ui.px(kRuler)));
    return Rect::at(origin + offset, pitch).grown(-ui.px(3)).narrowed(ui.px(1));
  };
  ImGui::Dummy({1, height_});
  for (const TreeLayout::Item& item : layout_.items) {
    if (item.column == 0) continue;
    const ImVec2 to = floored(box_at(item.column, item.row).center());
    // A band's first moves have their parents at the end of the band above.
    const ImVec2 from = item.column % columns == 0
                            ? ImVec2(origin.x, box_at(item.column, item.parent_row).center().y)
                            : box_at(item.column - 1, item.parent_row).center();
    if (to.y < visible.min.y || from.y > visible.max.y) continue;
    draw.AddRectFilled(floored(from), {std::floor(from.x) + ui.px(1), to.y}, ui.theme.faint);
    draw.AddRectFilled({std::floor(from.x), to.y}, to + ImVec2(0, ui.px(1)), ui.theme.faint);
  }
  for (int column = 0; column < std::ssize(layout_.move_numbers); ++column) {
    const Rect below = box_at(column, 0);
    if (const int number = layout_.move_numbers[column];
        number > 0 && visible.contains(below.center()))
      draw_centered(ui, {below.center().x, below.min.y - ui.px(8)}, std::to_string(number),
                    {Font::Tiny, ui.theme.faint});
  }
  for (const TreeLayout::Item& item : layout_.items) {
    const Rect box = box_at(item.column, item.row);
    if (item.node == study.cursor() && frames_to_follow_ > 0)
      scroll_into_view({box.min - ImVec2(0, ui.px(kRuler + 3)), box.max + ImVec2(0, ui.px(4))});
    if (!visible.contains(box.center())) continue;
    const coach::ReviewedMove* reviewed = review.of(item.node);
    draw_node(ui, box, item, reviewed == nullptr ? "" : reviewed->sign());
    if (is_mouse_in(box.grown(ui.px(2)))) point_at(ui, item.node);
  }
}

void TreeView::point_at(Context& ui, NodeId node) {
  const Study& study = ui.open.study();
  ui.view.preview = light_node(study, node);
  tooltip(ui, study.tree.notes(node).comment);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.send({&app::Editing::go_to, node});
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && node != NodeId::Root) {
    menu_node_ = node;
    ImGui::OpenPopup(kMenu);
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

void TreeView::draw(Context& ui, const app::Review& review, float most_height) {
  const ImVec2 pitch(ui.px(46), ui.px(27));
  const int columns = std::max(
      1, static_cast<int>((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize) /
                          pitch.x));
  frames_to_follow_ = std::max(0, frames_to_follow_ - 1);
  const bool has_moved =
      std::exchange(laid_out_view_, ui.open.document().view()) != ui.open.document().view();
  if (has_moved) {
    layout_ = lay_out_tree(ui.open.tree(), ui.open.cursor());
    menu_node_ = NodeId::Root;
  }
  if (has_moved || columns != bands_.columns()) {
    bands_ = TreeBands(layout_, columns);
    frames_to_follow_ = kFramesToFollow;
  }
  height_ = (static_cast<float>(bands_.first_line(bands_.count())) * pitch.y) +
            (static_cast<float>(bands_.count()) * ui.px(kRuler));
  const Region region("tree",
                      ImVec2(0, std::max(pitch.y + ui.px(kRuler), std::min(height_, most_height))));
  draw_items(ui, review, pitch);
  draw_menu(ui);
}

}  // namespace stonelens::ui
