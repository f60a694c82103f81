#include "ui/lab/tree_canvas.hpp"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "app/explain/stepper.hpp"
#include "explain/search/trace_words.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

std::vector<ai::NodeIndex> ancestry(const ai::SearchTrace& trace, ai::NodeIndex node) {
  std::vector<ai::NodeIndex> path;
  for (; node != ai::kNoNode; node = trace.nodes[node].parent) path.push_back(node);
  return path;
}

/// Which of a node's children stands right below it, from 0. A wide family slides along with the
/// search, so that the child at work stays in view with its parent.
float middle_child(const ai::SearchTrace& trace, ai::NodeIndex index, ai::EventIndex event) {
  constexpr int kWidestStillFamily = 9;
  const ai::SearchNode& node = trace.nodes[index];
  const float middle = static_cast<float>(node.child_count - 1) / 2;
  if (std::cmp_less_equal(node.child_count, kWidestStillFamily)) return middle;
  const bool is_finished = index == ai::kRootNode && event == trace.last_event();
  float at_work = 0;
  float place = 0;
  for (const ai::NodeIndex child : node.children()) {
    if (is_finished ? trace.nodes[child].move == trace.result.best
                    : trace.nodes[child].entered <= event)
      at_work = place;
    place += 1;
  }
  return std::clamp(middle, at_work - 1, at_work + 1);
}

// At scale 1 and zoom 1.
const ImVec2 kCard(54, 84);
const ImVec2 kPitch(59, 112);
constexpr float kLeastZoom = 0.12F;
constexpr float kMostZoom = 2.5F;

}  // namespace

std::vector<TreeCanvas::Item> TreeCanvas::lay_out(const ai::SearchTrace& trace,
                                                  ai::EventIndex event, ai::NodeIndex focus) const {
  constexpr float kFamilyGap = 0.4F;
  const std::vector<ai::NodeIndex> path = ancestry(trace, focus);
  std::vector<Item> items = {{}};
  // Row by row, each family goes below its parent, or as near as the family before it allows.
  float free_from = -FLT_MAX;
  int ply = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Item item = items[i];
    const ai::SearchNode& node = trace.nodes[item.node];
    const auto chosen = chosen_.find(item.node);
    const bool wanted =
        chosen == chosen_.end() ? std::ranges::count(path, item.node) > 0 : chosen->second;
    if (!wanted || node.child_count == 0 || node.entered > event) continue;
    items[i].is_open = true;
    if (std::exchange(ply, node.ply) != node.ply) free_from = -FLT_MAX;
    float x = std::max(free_from, item.x - middle_child(trace, item.node, event));
    for (const ai::NodeIndex child : node.children()) items.push_back({child, x++, item.x});
    free_from = x + kFamilyGap;
  }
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
  zoom_ = std::clamp(zoom_ * factor, kLeastZoom, kMostZoom);
}

void TreeCanvas::fit(const Context& ui, const ai::SearchTrace& trace,
                     const std::vector<Item>& items) {
  const auto [left, right] = std::ranges::minmax(items, {}, &Item::x);
  const ImVec2 extent(right.x - left.x + 1.3F,
                      static_cast<float>(trace.nodes[items.back().node].ply + 1));
  zoom_by(std::min(area_.width() / (extent.x * pitch(ui).x),
                   area_.height() / (extent.y * pitch(ui).y)));
  center_ = {(left.x + right.x) / 2, (extent.y - 1) / 2};
}

/// Moves no further than it takes to show the node with its family and its parent.
void TreeCanvas::follow(const Context& ui, const Item& item, int ply) {
  const ImVec2 reach(area_.width() / pitch(ui).x / 2, area_.height() / pitch(ui).y / 2);
  const auto row = static_cast<float>(ply);
  const float sideways = std::max(0.0F, reach.x - 2.5F);
  center_.x = std::clamp(item.parent_x, item.x - sideways, item.x + sideways);
  center_.y = std::max(std::min(reach.y - 0.5F, row + reach.y - 0.5F),
                       row + std::min(0.0F, 1.5F - reach.y));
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

void TreeCanvas::draw_item(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event,
                           const Item& item) {
  const ai::SearchNode& node = trace.nodes[item.node];
  const Rect card = card_at(ui, item.x, node.ply);
  if (!ImGui::IsRectVisible(card.min, card.max)) return;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw_node_card(ui, trace, item.node, event, card);
  const explain::Voice say = ui.open.voice();
  ui.record("Node " + explain::line_in_words(trace.line_to(item.node), say), card);
  const ai::NodeState state = trace.state_at(item.node, event);
  const bool can_open = node.child_count > 0 && node.entered <= event;
  if (can_open && !item.is_open && zoom_ > 0.5F)
    draw_centered(ui, {card.center().x, card.max.y + ui.px(6)}, "+", {Font::Small, ui.theme.dim});
  const bool is_choice =
      event == trace.last_event() && node.ply == 1 && node.move == trace.result.best;
  if (item.node == trace.events[event].node || is_choice)
    compat::stroke_rect(draw, card.grown(ui.px(1)), ui.theme.tones.chosen, card.width() / 12,
                        2 * ui.scale);
  if (state.phase == ai::NodePhase::Open && trace.result.settings.prunes && zoom_ > 0.5F) {
    const std::string window =
        fmt::format("α = {},  β = {}", explain::value_text({state.alpha}, trace.result.scale),
                    explain::value_text({state.beta}, trace.result.scale));
    const Rect tag = Rect::around({card.center().x, card.max.y + ui.px(9)}, ui.px(8))
                         .narrowed(-measure(ui, window, Font::Caption).x / 2);
    draw.AddRectFilled(tag.min, tag.max, ui.theme.selected, ui.px(4));
    draw_centered(ui, tag.center(), window, {Font::Caption});
  }

  if (!is_hovered_ || !card.contains(ImGui::GetMousePos())) return;
  ui.view.preview = explain::light_line(trace.line_to(item.node));
  tooltip(ui, node_in_words(trace, item.node, event, say));
  if (was_clicked_ && can_open) chosen_[item.node] = !item.is_open;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right) && node.left != ai::kNever)
    ui.send({&app::Stepper::show, static_cast<int>(std::min(node.entered, node.left))});
}

void TreeCanvas::draw_ply_names(Context& ui, const Rect& margin, int deepest) const {
  for (int ply = 0; ply <= deepest; ++ply) {
    const float y = card_at(ui, 0, ply).center().y;
    if (y < margin.min.y + ui.px(8) || y > margin.max.y - ui.px(8)) continue;
    draw_centered(ui, {margin.center().x, y}, ply % 2 == 0 ? tr("max") : tr("min"),
                  {Font::Tiny, ply % 2 == 0 ? ui.theme.tones.attack : ui.theme.tones.defense});
  }
}

void TreeCanvas::draw(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event,
                      const Rect& area) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.min, area.max, ui.theme.sunken, ui.px(4));
  Rect margin = area;
  area_ = margin.cut_right(area.width() - ui.px(32));
  const ai::NodeIndex focus = trace.events[event].node;
  if (!followed_) {
    // Nine moves side by side and three plies, or as near as stays readable.
    zoom_ = std::clamp(
        std::min(area_.width() / (9.3F * kPitch.x), area_.height() / (3 * kPitch.y)) / ui.scale,
        0.62F, 1.8F);
  }
  const bool has_moved = std::exchange(followed_, event) != event;
  if (has_moved) {
    // No fold may hide the node.
    for (const ai::NodeIndex above : ancestry(trace, focus)) chosen_.erase(above);
  }
  // A node that hands its value up is done, and its children have had their turn.
  const bool is_done = trace.events[event].kind == ai::EventKind::BackUp;
  const std::vector<Item> items =
      lay_out(trace, event, is_done ? trace.nodes[focus].parent : focus);
  if (has_moved) follow(ui, *std::ranges::find(items, focus, &Item::node), trace.nodes[focus].ply);

  if (std::exchange(must_fit_, false)) fit(ui, trace, items);
  draw_ply_names(ui, margin, trace.nodes[items.back().node].ply);

  const Region canvas("tree", area_, kNoScrolling);
  read_mouse(ui);
  for (const Item& item : std::span(items).subspan(1)) {
    const ai::SearchNode& node = trace.nodes[item.node];
    const Rect card = card_at(ui, item.x, node.ply);
    const Rect parent = card_at(ui, item.parent_x, node.ply - 1);
    if (card.min.y < area.min.y || parent.max.y > area.max.y) continue;
    const bool is_open = node.entered <= event && event <= node.left;
    ImGui::GetWindowDrawList()->AddLine(
        {parent.center().x, parent.max.y}, {card.center().x, card.min.y},
        is_open ? ui.theme.tones.chosen : faded(ui.theme.faint, node.entered <= event ? 1 : 0.35F),
        is_open ? 2 * ui.scale : ui.scale);
  }
  for (const Item& item : items) draw_item(ui, trace, event, item);
}

}  // namespace stonelens::ui
