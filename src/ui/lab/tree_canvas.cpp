#include "ui/lab/tree_canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "app/explain/stepper.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using explain::SearchView;

std::vector<ai::NodeIndex> ancestry(const SearchView& view, ai::NodeIndex node) {
  std::vector<ai::NodeIndex> path;
  for (; node != ai::kNoNode; node = view.shape(node).parent) path.push_back(node);
  return path;
}

/// Which of a node's children stands right below it, from 0. A wide family slides along with the
/// search, so that the child at work stays in view with its parent.
float middle_child(const SearchView& view, const SearchView::Shape& node,
                   const std::vector<ai::NodeIndex>& path) {
  constexpr ai::NodeIndex kWidestStillFamily = 9;
  const float middle = static_cast<float>(node.child_count - 1) / 2;
  if (node.child_count <= kWidestStillFamily) return middle;
  float at_work = 0;
  for (const ai::NodeIndex child : node.children()) {
    if (view.shape(child).is_read()) at_work = static_cast<float>(child - node.first_child);
    if (std::ranges::count(path, child) > 0) break;
  }
  return std::clamp(middle, at_work - 1, at_work + 1);
}

// At scale 1 and zoom 1.
const ImVec2 kCard(54, 84);
const ImVec2 kPitch(59, 112);
constexpr float kLeastZoom = 0.12F;
constexpr float kReadableZoom = 0.62F;
constexpr float kMostZoom = 2.5F;

}  // namespace

std::vector<TreeCanvas::Item> TreeCanvas::lay_out(const SearchView& view) const {
  constexpr float kFamilyGap = 0.4F;
  const SearchView::Landmarks marks = view.landmarks();
  const auto unfolded = ancestry(view, marks.unfolded);
  const auto at_work = ancestry(view, marks.choice == ai::kNoNode ? marks.focus : marks.choice);
  const bool is_typed = view.root() == nullptr;
  std::vector<Item> items = {{}};
  // Row by row, each family goes below its parent, or as near as the family before it allows.
  float free_from = -FLT_MAX;
  int ply = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const SearchView::Shape node = view.shape(items[i].node);
    const auto chosen = chosen_.find(items[i].node);
    const bool wanted = chosen == chosen_.end()
                            ? is_typed || std::ranges::count(unfolded, items[i].node) > 0
                            : chosen->second;
    if (!wanted || node.child_count == 0) continue;
    items[i].is_open = true;
    if (std::exchange(ply, node.ply) != node.ply) free_from = -FLT_MAX;
    float x = std::max(free_from, items[i].x - middle_child(view, node, at_work));
    for (const ai::NodeIndex child : node.children()) items.push_back({child, x++, ply + 1, i});
    free_from = x + kFamilyGap;
  }
  if (!is_typed) return items;
  const std::vector<float> columns =
      explain::tidy_columns(mapped<std::size_t>(items, std::mem_fn(&Item::parent)));
  for (std::size_t i = 0; i < items.size(); ++i) items[i].x = columns[i];
  return items;
}

ImVec2 TreeCanvas::pitch(const Context& ui) const {
  return kPitch * (zoom_ * ui.scale);
}

Rect TreeCanvas::card_at(const Context& ui, float x, int ply) const {
  const ImVec2 offset((x - center_.x) * pitch(ui).x,
                      (static_cast<float>(ply) - center_.y) * pitch(ui).y);
  const ImVec2 size = kCard * (zoom_ * ui.scale);
  return Rect::at(floored(area_.center() + offset - size * 0.5F), size);
}

void TreeCanvas::zoom_by(float factor) {
  is_whole_ = false;
  zoom_ = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
}

void TreeCanvas::fit(const Context& ui, const std::vector<Item>& items) {
  const auto [left, right] = std::ranges::minmax(items, {}, &Item::x);
  const ImVec2 extent(right.x - left.x + 1.3F, static_cast<float>(items.back().ply + 1));
  zoom_by(std::min(area_.width() / (extent.x * pitch(ui).x),
                   area_.height() / (extent.y * pitch(ui).y)));
  center_ = {(left.x + right.x) / 2, (extent.y - 1) / 2};
}

/// Moves no further than it takes to show the node with its family and its parent.
void TreeCanvas::follow(const Context& ui, const Item& item, float parent_x) {
  const ImVec2 reach(area_.width() / pitch(ui).x / 2, area_.height() / pitch(ui).y / 2);
  const auto row = static_cast<float>(item.ply);
  const float sideways = std::max(0.0F, reach.x - 2.5F);
  center_.x = std::clamp(parent_x, item.x - sideways, item.x + sideways);
  center_.y = std::max(std::min(reach.y - 0.5F, row + reach.y - 0.5F),
                       row + std::min(0.0F, (item.is_open ? 1.5F : 0.7F) - reach.y));
}

void TreeCanvas::read_mouse(const Context& ui) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool released = ImGui::InvisibleButton(
      "canvas", {std::max(1.0F, area_.width()), std::max(1.0F, area_.height())});
  is_hovered_ = ImGui::IsItemHovered();
  was_clicked_ = released && length(io.MousePos - io.MouseClickedPos[0]) < ui.px(4);
  const auto in_tree_units = [&](ImVec2 pixels) {
    return ImVec2(pixels.x / pitch(ui).x, pixels.y / pitch(ui).y);
  };
  if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
    center_ = center_ - in_tree_units(io.MouseDelta);
  if (!is_hovered_ || io.MouseWheel == 0) return;
  // The point under the mouse stays where it is.
  const ImVec2 pointed = center_ + in_tree_units(io.MousePos - area_.center());
  zoom_by(std::pow(1.15F, io.MouseWheel));
  center_ = pointed - in_tree_units(io.MousePos - area_.center());
}

void TreeCanvas::draw_item(Context& ui, const SearchView& view, const Item& item, bool is_marked) {
  const Rect card = card_at(ui, item.x, item.ply);
  if (!ImGui::IsRectVisible(card.min, card.max)) return;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw_node_card(ui, view, item.node, card);
  const std::vector<Move> line = view.line_to(item.node);
  const SearchView::Look look = view.look(item.node);
  ui.record("Node " + (view.root() == nullptr ? look.name
                                              : explain::line_in_words(line, ui.open.voice())),
            card);
  const bool can_open = view.shape(item.node).child_count > 0;
  if (can_open && !item.is_open && zoom_ > 0.5F)
    draw_centered(ui, {card.center().x, card.max.y + ui.px(6)}, "+", {Font::Small, ui.theme.dim});
  if (is_marked)
    compat::stroke_rect(draw, card.grown(ui.px(1)), ui.theme.tones.chosen, card.width() / 12,
                        2 * ui.scale);
  if (!look.window.empty() && zoom_ > 0.5F) {
    const Rect tag = Rect::around({card.center().x, card.max.y + ui.px(9)}, ui.px(8))
                         .narrowed(-measure(ui, look.window, Font::Caption).x / 2);
    draw.AddRectFilled(tag.min, tag.max, ui.theme.selected, ui.px(4));
    draw_centered(ui, tag.center(), look.window, {Font::Caption});
  }

  if (!is_hovered_ || !card.contains(ImGui::GetMousePos())) return;
  ui.view.preview = explain::light_line(line);
  tooltip(ui,
          view.words(item.node) +
              (can_open ? "\n" + tr("Click to open or fold it; right-click to step to it.") : ""));
  if (was_clicked_ && can_open) chosen_[item.node] = !item.is_open;
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Right)) return;
  if (const auto event = view.event_of(item.node))
    ui.send({&app::Stepper::show, static_cast<int>(*event)});
}

void TreeCanvas::draw_ply_names(Context& ui, const SearchView& view, const Rect& margin,
                                int deepest) const {
  for (int ply = 0; ply <= deepest; ++ply) {
    const float y = card_at(ui, 0, ply).center().y;
    if (y < margin.min.y + ui.px(8) || y > margin.max.y - ui.px(8)) continue;
    draw_centered(ui, {margin.center().x, y}, view.ply_name(ply),
                  {Font::Tiny, ui.theme.tones[view.ply_tone(ply)]});
  }
}

/// An edge is as thick as its share of the visits.
void TreeCanvas::draw_edges(const Context& ui, const SearchView& view,
                            const std::vector<Item>& items) const {
  const std::vector<ai::NodeIndex> path = ancestry(view, view.landmarks().focus);
  for (const Item& item : std::span(items).subspan(1)) {
    const Rect card = card_at(ui, item.x, item.ply);
    const Rect parent = card_at(ui, items[item.parent].x, item.ply - 1);
    if (card.min.y < area_.min.y || parent.max.y > area_.max.y) continue;
    const SearchView::Shape node = view.shape(item.node);
    const bool is_on_path = std::ranges::count(path, item.node) > 0;
    ImGui::GetWindowDrawList()->AddLine(
        {parent.center().x, parent.max.y}, {card.center().x, card.min.y},
        is_on_path ? ui.theme.tones.chosen : faded(ui.theme.faint, node.is_read() ? 1 : 0.35F),
        ((is_on_path ? 2.0F : 1.0F) + (5 * node.share)) * ui.scale);
  }
}

void TreeCanvas::draw(Context& ui, const SearchView& view, const Rect& area) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, ui.theme.sunken, ui.px(4));
  Rect margin = area;
  const Rect before = std::exchange(area_, margin.cut_right(area.width() - ui.px(36)));
  if (is_whole_ && length(before.size() - area_.size()) > 0) must_fit_ = true;
  const SearchView::Landmarks marks = view.landmarks();
  const bool is_typed = view.root() == nullptr;
  if (!followed_) {
    // Nine moves side by side and three plies, or as near as stays readable.
    zoom_ = std::clamp(
        std::min(area_.width() / (9.3F * kPitch.x), area_.height() / (3 * kPitch.y)) / ui.scale,
        kReadableZoom, 1.8F);
    must_fit_ = is_typed;
  }
  const bool has_moved = std::exchange(followed_, marks.event) != marks.event;
  if (has_moved) {
    // No fold may hide the node.
    for (const ai::NodeIndex above : ancestry(view, marks.focus)) chosen_.erase(above);
  }
  const std::vector<Item> items = lay_out(view);
  unfolded_.clear();
  for (const Item& item : items) {
    if (item.is_open && !chosen_.empty()) unfolded_.push_back(item.node);
  }
  if (has_moved && !is_whole_) {
    const Item& item = *std::ranges::find(items, marks.followed, &Item::node);
    follow(ui, item, items[item.parent].x);
  }
  if (std::exchange(must_fit_, false)) {
    fit(ui, items);
    is_whole_ = is_typed && zoom_ > kLeastZoom;
  }
  draw_ply_names(ui, view, margin, items.back().ply);

  const Region canvas("tree", area_, kNoScrolling);
  read_mouse(ui);
  draw_edges(ui, view, items);
  for (const Item& item : items)
    draw_item(ui, view, item, item.node == marks.focus || item.node == marks.choice);
}

}  // namespace stonelens::ui
