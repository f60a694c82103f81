#include "ui/board/highlights.hpp"

#include <numbers>

#include "ui/board/pieces.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using explain::Tone;

constexpr float kPi = std::numbers::pi_v<float>;

/// The outline of a line with round ends, as a function of the distance along it.
struct Capsule {
  ImVec2 from;
  ImVec2 to;
  float radius;

  float half() const { return length(to - from) + (kPi * radius); }

  ImVec2 at(float distance) const {
    if (distance > half()) return from + to - at(distance - half());
    const float straight = length(to - from);
    const float heading = std::atan2(to.y - from.y, to.x - from.x);
    const float angle = heading - (kPi / 2) + (std::max(0.0F, distance - straight) / radius);
    const ImVec2 spine = distance >= straight ? to : from + (to - from) * (distance / straight);
    return spine + ImVec2(std::cos(angle), std::sin(angle)) * radius;
  }

  void trace(ImDrawList& draw) const {
    constexpr int kArcPoints = 14;
    for (const float start : {0.0F, half()}) {
      for (int i = 0; i <= kArcPoints; ++i) {
        if (i == kArcPoints && length(to - from) == 0) break;
        draw.PathLineTo(
            at(start + length(to - from) + (kPi * radius * static_cast<float>(i) / kArcPoints)));
      }
    }
  }
};

/// Strokes every other piece of a curve.
template <class Curve>
void draw_dashes(ImDrawList& draw, Curve curve, float total, Color color, float pen) {
  const int count = std::max(2, static_cast<int>(total / (pen * 5.5F)));
  const float period = total / static_cast<float>(count);
  for (int i = 0; i < count; ++i) {
    for (const float part : {0.0F, 0.32F, 0.64F})
      draw.PathLineTo(curve((static_cast<float>(i) + part) * period));
    compat::stroke_path(draw, color, pen);
  }
}

void draw_capsule(const Grid& grid, const Capsule& capsule, Tone tone) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const Color color = wood::kTones[tone];
  capsule.trace(draw);
  draw.PathFillConvex(faded(color, 0.09F));
  if (tone == Tone::Defense) {
    draw_dashes(
        draw, [&](float distance) { return capsule.at(distance); }, 2 * capsule.half(), color,
        grid.pen() * 1.3F);
  } else {
    capsule.trace(draw);
    compat::stroke_path(draw, color, grid.pen() * (tone == Tone::Chosen ? 2.0F : 1.2F), true);
  }
}

float reach(const Grid& grid, Tone tone) {
  if (grid.has_cells()) return grid.cell * (tone == Tone::Defense ? 0.36F : 0.4F);
  return grid.cell * 0.52F;
}

}  // namespace

void draw_lit_line(const Grid& grid, const explain::LitLine& line) {
  draw_capsule(
      grid, {grid.center(line.span.first), grid.center(line.span.last()), reach(grid, line.tone)},
      line.tone);
}

void draw_thread(const Grid& grid, const explain::LitLine& line, float weight) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ImVec2 from = grid.center(line.span.first);
  const ImVec2 span = grid.center(line.span.last()) - from;
  if (length(span) == 0) return;
  const ImVec2 heading = span * (1 / length(span));
  // The two sides' threads on one line lie next to each other.
  if (line.tone == Tone::Attack || line.tone == Tone::Defense) {
    from = from + ImVec2(-heading.y, heading.x) *
                      (grid.pen() * (line.tone == Tone::Attack ? -1.4F : 1.4F));
  }
  const Color color = faded(wood::kTones[line.tone], 0.85F);
  if (line.tone == Tone::Defense) {
    draw_dashes(
        draw, [&](float distance) { return from + heading * distance; }, length(span), color,
        grid.pen() * weight);
  } else {
    draw.PathLineTo(from);
    draw.PathLineTo(from + span);
    compat::stroke_path(draw, color, grid.pen() * weight);
  }
}

void draw_lit_point(const Grid& grid, const explain::LitPoint& lit) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const ImVec2 center = grid.center(lit.point);
  const Color color = wood::kTones[lit.tone];
  if (lit.tone == Tone::Foul) {
    const float arm = grid.cell * 0.22F;
    const ImVec2 middle = center - ImVec2(0.5F, 0.5F);
    for (const auto& [ink, pen] : {std::pair(wood::kSurface, 3.4F), std::pair(color, 1.9F)}) {
      for (const float slope : {arm, -arm})
        draw.AddLine(middle - ImVec2(arm, slope), middle + ImVec2(arm, slope), ink,
                     grid.pen() * pen);
    }
  } else if (lit.tone == Tone::Chosen && grid.has_cells()) {
    compat::stroke_rect(draw, Rect::around(center, grid.cell * 0.31F), color, grid.cell * 0.12F,
                        grid.pen() * 1.6F);
  } else if (lit.tone == Tone::Chosen) {
    const float radius = grid.cell * 0.47F;
    draw.AddCircle(center, radius, faded(wood::kPaper, 0.85F), 48, grid.pen() * 3);
    draw.AddCircle(center, radius, color, 48, grid.pen() * 1.9F);
  } else if (lit.tone == Tone::Neutral || grid.has_cells()) {
    compat::stroke_rect(draw, Rect::around(center, grid.cell * (grid.has_cells() ? 0.35F : 0.5F)),
                        color, grid.cell * 0.12F, grid.pen());
  } else {
    draw_capsule(grid, {center, center, reach(grid, lit.tone)}, lit.tone);
  }
}

void draw_highlight(Context& ui, const Grid& grid, const explain::Highlight& highlight) {
  constexpr std::size_t kMostOutlinesOnCells = 2;
  for (const explain::LitLine& line : highlight.lines) {
    if (grid.has_cells() && highlight.lines.size() > kMostOutlinesOnCells) {
      draw_thread(grid, line, 1.3F);
    } else {
      draw_lit_line(grid, line);
    }
  }
  for (const explain::Ghost& ghost : highlight.ghosts) {
    draw_piece(grid.dialect, grid.center(ghost.point), grid.cell, ghost.side,
               grid.has_cells() ? 0.3F : 0.6F);
  }
  for (const explain::LitPoint& lit : highlight.points) draw_lit_point(grid, lit);
  for (const explain::Ghost& ghost : highlight.ghosts) {
    const auto is_crossed = [&](const explain::LitPoint& lit) {
      return lit.point == ghost.point && lit.tone == Tone::Foul;
    };
    if (ghost.number == 0 || std::ranges::any_of(highlight.points, is_crossed)) continue;
    if (grid.has_cells())
      ImGui::GetWindowDrawList()->AddCircleFilled(grid.center(ghost.point), ui.px(15),
                                                  wood::kSurface);
    draw_centered(ui, grid.center(ghost.point), std::to_string(ghost.number),
                  {ui.fonts.fitting(grid.cell * 0.5F), ink_on(grid, stone_of(ghost.side))});
  }
}

}  // namespace stonelens::ui
