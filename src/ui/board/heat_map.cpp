#include "ui/board/heat_map.hpp"

#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using explain::Heat;

void draw_spot(ImVec2 center, ImVec2 reach, bool is_attack, float strength) {
  const Color color =
      faded(is_attack ? wood::kAttackTint : wood::kDefenseTint, 0.36F + (0.6F * strength));
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  if (is_attack) {
    draw.AddRectFilled(center - reach * 0.92F, center + reach * 0.92F, color, reach.y * 0.25F);
  } else if (reach.x == reach.y) {
    draw.AddCircleFilled(center, reach.y, color);
  } else {
    draw.AddRectFilled(center - reach, center + reach, color, reach.y);
  }
}

}  // namespace

HeatMap::HeatMap(const ai::Decision& decision, Heat heat)
    : heat_(heat), spots_(explain::heat_spots(decision, heat)) {}

void HeatMap::draw_tints(const Grid& grid) const {
  for (const explain::HeatSpot& spot : spots_) {
    const float share = spot.strength;
    const float radius = 0.11F + (0.34F * share);
    // In tic-tac-toe a disc would look like an O.
    const ImVec2 reach =
        grid.has_cells() ? ImVec2(0.17F + (0.11F * share), 0.13F) : ImVec2(radius, radius);
    draw_spot(grid.center(spot.point), reach * grid.cell, spot.is_attack, share);
  }
}

void HeatMap::draw_numbers(Context& ui, const Grid& grid, const std::vector<Mark>& marks) const {
  const Font font = ui.fonts.fitting(grid.cell * (grid.has_cells() ? 0.2F : 0.36F));
  for (const explain::HeatSpot& spot : spots_) {
    if (!spot.is_numbered) continue;
    const std::string figure = explain::compact_score(spot.value);
    const ImVec2 reach = measure(ui, figure, font) * 0.5F;
    const auto covers = [&](const Mark& mark) {
      return mark.at == spot.point && !mark.has_two_ends();
    };
    if (2 * reach.x > grid.cell || std::ranges::any_of(marks, covers)) continue;
    // A backing keeps lines from running through the figure.
    const ImVec2 center = grid.center(spot.point);
    const Color tint = spot.is_attack ? wood::kAttackBacking : wood::kDefenseBacking;
    ImGui::GetWindowDrawList()->AddRectFilled(center - reach - ImVec2(grid.pen(), 0),
                                              center + reach + ImVec2(grid.pen(), 0), tint,
                                              reach.y * 0.6F);
    draw_centered(ui, center, figure, {font, wood::kInk});
  }
}

void HeatMap::draw_legend(Context& ui, Rect& strip) const {
  if (spots_.empty()) return;
  const auto word = [&](const std::string& text) {
    draw_fitted(ui, strip.cut_right(measure(ui, text, Font::Tiny).x + ui.px(7)), text,
                {Font::Tiny, wood::kGrid}, Align::Center);
  };
  if (const std::string range = explain::heat_range(spots_); !range.empty()) word(range);
  for (const bool is_attack : {false, true}) {
    if (heat_ == (is_attack ? Heat::Defense : Heat::Attack)) continue;
    word(is_attack ? "attack" : "defense");
    for (const float share : {1.0F, 0.5F, 0.0F}) {
      const float radius = (3 + (3 * share)) * ui.scale;
      draw_spot(strip.cut_right((2 * radius) + ui.px(1)).center(), {radius, radius}, is_attack,
                share);
    }
    strip.cut_right(ui.px(4));
  }
}

}  // namespace stonelens::ui
