#include "print/board/highlights.hpp"

#include <algorithm>
#include <numbers>

#include "print/board/pieces.hpp"
#include "print/palette.hpp"

namespace stonelens::print {
namespace {

using explain::Tone;

float dash_of(Tone tone, float width) {
  return tone == Tone::Defense || tone == Tone::O ? width * 2.75F : 0;
}

/// The outline of a line with round ends.
std::vector<Vec> capsule(Vec from, Vec to, float radius) {
  constexpr int kArcSteps = 20;
  constexpr float kPi = std::numbers::pi_v<float>;
  const float start = std::atan2(to.y - from.y, to.x - from.x) - (kPi / 2);
  std::vector<Vec> points;
  for (const auto& [end, turn] : {std::pair(to, 0.0F), std::pair(from, kPi)}) {
    for (int i = 0; i <= kArcSteps; ++i) {
      const float angle = start + turn + (kPi * static_cast<float>(i) / kArcSteps);
      points.push_back(end + Vec{std::cos(angle), std::sin(angle)} * radius);
    }
  }
  return points;
}

}  // namespace

void draw_lit_line(Sheet& sheet, const explain::LitLine& line, float share) {
  const float in_cells = line.tone == Tone::Defense ? 0.38F : 0.41F;
  const float width = sheet.pen() * (line.tone == Tone::Chosen ? 2.0F : 1.25F);
  const std::uint32_t color = palette::of(line.tone);
  const Vec first = sheet.center(line.span.first);
  const auto outline = capsule(first, first + (sheet.center(line.span.last()) - first) * share,
                               sheet.cell() * (sheet.has_cells() ? in_cells : 0.52F));
  sheet.add(Path{outline, {{color}, width}, true, {color, 0.09F}, dash_of(line.tone, width)});
}

void draw_lit_point(Sheet& sheet, const explain::LitPoint& lit) {
  const Vec center = sheet.center(lit.point);
  const Color color{palette::of(lit.tone)};
  const float cell = sheet.cell();
  const float pen = sheet.pen();
  if (lit.tone == Tone::Foul) {
    sheet.cross(center, cell * 0.21F, {{palette::kSurface}, pen * 3.4F});
    sheet.cross(center, cell * 0.21F, {color, pen * 1.9F});
  } else if (lit.tone == Tone::Chosen && sheet.has_cells()) {
    sheet.square(center, cell * (kTileReach - 0.01F), cell * kTileRounding, kClear,
                 {color, pen * 1.8F});
  } else if (lit.tone == Tone::Chosen) {
    sheet.disc(center, cell * 0.47F, kClear, {{palette::kPaper, 0.85F}, pen * 3});
    sheet.disc(center, cell * 0.47F, kClear, {color, pen * 1.9F});
  } else if (lit.tone == Tone::Defense && sheet.has_cells()) {
    const float reach = cell * 0.43F;
    std::vector<Vec> corners = {center + Vec{-reach, -reach}, center + Vec{reach, -reach},
                                center + Vec{reach, reach}, center + Vec{-reach, reach}};
    sheet.add(Path{std::move(corners), {color, pen}, true, kClear, dash_of(lit.tone, pen)});
  } else if (lit.tone == Tone::Neutral || sheet.has_cells()) {
    sheet.square(center, cell * (sheet.has_cells() ? 0.43F : 0.5F),
                 cell * (sheet.has_cells() ? 0.05F : 0.12F), kClear, {color, pen});
  } else {
    draw_lit_line(sheet, {{lit.point}, lit.tone});
  }
}

void draw_thread(Sheet& sheet, const explain::Thread& thread) {
  const auto& [span, tone] = thread.line;
  if (span.length < 2) return;
  Vec from = sheet.center(span.first);
  const Vec along = sheet.center(span.last()) - from;
  // The two sides' threads on one line lie next to each other.
  if (tone != Tone::Neutral && tone != Tone::Foul && tone != Tone::Chosen) {
    const bool is_first = tone == Tone::Attack || tone == Tone::Black || tone == Tone::X;
    const float aside = sheet.pen() * (is_first ? -1.4F : 1.4F);
    from = from + Vec{-along.y, along.x} * (aside / length(along));
  }
  const float width = sheet.pen() * thread.weight;
  sheet.line(from, from + along, {{palette::of(tone), 0.85F}, width}, dash_of(tone, width));
}

void draw_highlight(Sheet& sheet, const explain::Highlight& highlight, float share) {
  constexpr std::size_t kMostOutlinesOnCells = 2;
  for (const explain::LitLine& line : highlight.lines) {
    if (sheet.has_cells() && highlight.lines.size() > kMostOutlinesOnCells) {
      draw_thread(sheet, {line, 1.3F});
    } else {
      draw_lit_line(sheet, line, share);
    }
  }
  for (const explain::Ghost& ghost : highlight.ghosts)
    draw_piece(sheet, ghost.point, ghost.side, sheet.has_cells() ? 0.3F : 0.65F);
  for (const explain::LitPoint& lit : highlight.points) draw_lit_point(sheet, lit);
  for (const explain::Ghost& ghost : highlight.ghosts) {
    const auto is_crossed = [&](const explain::LitPoint& lit) {
      return lit.point == ghost.point && lit.tone == Tone::Foul;
    };
    if (ghost.number > 0 && std::ranges::none_of(highlight.points, is_crossed))
      draw_number(sheet, ghost.point, ghost.side, ghost.number);
  }
}

}  // namespace stonelens::print
