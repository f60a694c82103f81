#include "ui/board/render.hpp"

#include <numbers>

#include "print/board/pieces.hpp"
#include "print/raster/edges.hpp"
#include "print/scene.hpp"
#include "ui/board/grid.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

/// Each element is a few small primitives, and ImGui starts a new batch between any two, so no
/// number of them can overflow its 16-bit indices.
struct ElementRenderer {
  Context& ui;
  ImVec2 corner;
  ImDrawList& draw = *ImGui::GetWindowDrawList();

  static Color ink(print::Color color) { return faded(rgb(color.rgb), color.opacity); }
  static ImVec2 on_pixels(ImVec2 place) { return floored(place + ImVec2(0.5F, 0.5F)); }
  ImVec2 at(print::Vec place) const { return corner + ImVec2(place.x, place.y); }

  /// `trace` makes the path, which ImGui uses up each time.
  template <class Trace>
  void fill_and_stroke(Trace trace, print::Color fill, print::Stroke stroke) const {
    if (fill.opacity > 0) {
      trace();
      draw.PathFillConvex(ink(fill));
    }
    if (stroke.color.opacity == 0) return;
    trace();
    stroke = print::in_pixels(stroke, 1);
    compat::stroke_path(draw, ink(stroke.color), stroke.width, true);
  }

  void disc(ImVec2 center, float radius, print::Color fill, print::Stroke stroke = {}) const {
    const float corners = std::clamp(std::ceil(radius * 1.5F), 10.0F, 64.0F);
    const float last = 2 * std::numbers::pi_v<float> * (corners - 1) / corners;
    fill_and_stroke([&] { draw.PathArcTo(center, radius, 0, last, static_cast<int>(corners) - 1); },
                    fill, stroke);
  }

  /// Rings of triangles, between which the graphics card blends.
  void soft_disc(ImVec2 center, float radius, print::Color fill) const {
    constexpr unsigned kSpokes = 14;
    constexpr std::array kRings = {0.0F, 0.3F, 0.75F, 1.0F};
    static const auto kDirections = [] {
      std::array<ImVec2, kSpokes> directions;
      for (unsigned i = 0; i < kSpokes; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kSpokes;
        directions[i] = {std::cos(angle), std::sin(angle)};
      }
      return directions;
    }();
    const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
    draw.PrimReserve((kRings.size() - 1) * kSpokes * 6, kRings.size() * kSpokes);
    const unsigned first = draw._VtxCurrentIdx;
    for (const float ring : kRings) {
      const Color color = ink({fill.rgb, fill.opacity * print::softness(ring)});
      for (const ImVec2 direction : kDirections)
        draw.PrimWriteVtx(center + direction * (radius * ring), uv, color);
    }
    for (unsigned inner = 0; inner < (kRings.size() - 1) * kSpokes; ++inner) {
      const unsigned next = inner - (inner % kSpokes) + ((inner + 1) % kSpokes);
      for (const unsigned index :
           {inner, next, next + kSpokes, inner, next + kSpokes, inner + kSpokes})
        draw.PrimWriteIdx(static_cast<ImDrawIdx>(first + index));
    }
  }

  void operator()(const print::Box& box) const {
    if (box.is_soft) {
      soft_disc(at(box.center), box.rounding, box.fill);
      return;
    }
    if (box.rounding == box.reach.x && box.rounding == box.reach.y) {
      disc(at(box.center), box.rounding, box.fill, box.stroke);
      return;
    }
    // Its outer edge lies between pixels.
    const float half = box.stroke.width > 0 ? std::max(box.stroke.width, 1.0F) / 2 : 0;
    const Rect outer = Rect{at(box.center - box.reach), at(box.center + box.reach)}.grown(half);
    const Rect rect = Rect{on_pixels(outer.min), on_pixels(outer.max)}.grown(-half);
    fill_and_stroke([&] { draw.PathRect(rect.min, rect.max, box.rounding); }, box.fill, box.stroke);
  }

  /// ImGui's lines end flat. An opaque one gets discs for ends, and any other is made longer.
  void open_line(std::vector<print::Vec> points, print::Stroke stroke) const {
    const bool has_discs = stroke.color.opacity == 1 && stroke.width > 4;
    for (const auto& [end, next] : {std::pair(&points.front(), points[1]),
                                    std::pair(&points.back(), points[points.size() - 2])}) {
      if (has_discs) {
        disc(at(*end), stroke.width / 2, stroke.color);
      } else {
        *end = *end + (*end - next) * (0.4F * stroke.width / print::length(*end - next));
      }
    }
    for (const print::Vec point : points) draw.PathLineTo(at(point));
    compat::stroke_path(draw, ink(stroke.color), stroke.width);
  }

  void operator()(const print::Path& path) const {
    constexpr float kTiny = 0.01F;
    std::vector<print::Edge> edges = print::edges_of(path, 1);
    const auto drop_tiny_edges = [&] {
      std::erase_if(edges,
                    [](const auto& edge) { return print::length(edge.to - edge.from) < kTiny; });
    };
    drop_tiny_edges();
    const bool is_ring = path.closed && path.dash == 0;
    const auto trace = [&] {
      for (const print::Edge& edge : edges) draw.PathLineTo(at(edge.from));
    };
    fill_and_stroke(trace, path.fill, is_ring ? path.stroke : print::Stroke{});
    if (is_ring) return;

    print::Stroke stroke = print::in_pixels(path.stroke, 1);
    if (edges.size() == 1) print::snap(edges.front(), stroke);
    if (path.dash > 0) edges = print::dashed(edges, path.dash);
    drop_tiny_edges();
    for (auto edge = edges.begin(); edge != edges.end();) {
      std::vector<print::Vec> points = {edge->from};
      for (; edge != edges.end() && print::length(edge->from - points.back()) < kTiny; ++edge)
        points.push_back(edge->to);
      const auto [low, high] = std::pair(points.front(), points.back());
      if (points.size() == 2 && (low.x == high.x || low.y == high.y) && stroke.width <= 4) {
        // A rectangle has no soft edge, which keeps the grid crisp.
        const Rect line{at({std::min(low.x, high.x), std::min(low.y, high.y)}),
                        at({std::max(low.x, high.x), std::max(low.y, high.y)})};
        const Rect rect = line.grown(stroke.width / 2);
        draw.AddRectFilled(on_pixels(rect.min), on_pixels(rect.max), ink(stroke.color));
      } else {
        open_line(std::move(points), stroke);
      }
    }
  }

  /// The sheen is a fan of triangles from the bright spot to the rim.
  void operator()(const print::Stone& stone) const {
    constexpr unsigned kRimPoints = 24;
    const auto [light, dark, outline] = print::palette::kStones[stone.side];
    const ImVec2 center = at(stone.center);
    disc(center, stone.radius, {dark, stone.opacity});
    const ImVec2 uv = ImGui::GetFontTexUvWhitePixel();
    const Color rim = ink({light, stone.side == Side::Black ? 0 : stone.opacity / 4});
    draw.PrimReserve(kRimPoints * 3, kRimPoints + 1);
    const unsigned first = draw._VtxCurrentIdx;
    draw.PrimWriteVtx(at(stone.center + print::Stone::kLight * stone.radius), uv,
                      ink({light, stone.opacity}));
    for (unsigned i = 0; i < kRimPoints; ++i) {
      const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kRimPoints;
      draw.PrimWriteVtx(center + ImVec2(std::cos(angle), std::sin(angle)) * (stone.radius - 0.5F),
                        uv, rim);
      for (const unsigned index : {0U, 1 + i, 1 + ((i + 1) % kRimPoints)})
        draw.PrimWriteIdx(static_cast<ImDrawIdx>(first + index));
    }
    disc(center, stone.radius - 0.5F, print::kClear, {{outline, stone.opacity}, 1});
  }

  void operator()(const print::Text& text) const {
    draw_centered(ui, at(text.center), text.text,
                  {ui.fonts.of_text_size(text.size), ink(text.color)});
  }
};

}  // namespace

void render(Context& ui, const print::Drawing& drawing, ImVec2 corner) {
  const ElementRenderer renderer{ui, corner};
  for (const print::Element& element : drawing.elements) std::visit(renderer, element);
}

void draw_piece(Context& ui, explain::Dialect dialect, ImVec2 center, float cell, Side side,
                Color ink) {
  const auto channel = [&](unsigned shift) { return (ink >> shift) & 0xFFU; };
  const std::uint32_t hex = (channel(IM_COL32_R_SHIFT) << 16U) | (channel(IM_COL32_G_SHIFT) << 8U) |
                            channel(IM_COL32_B_SHIFT);
  print::Sheet sheet(explain::Voice({}, dialect), {.text_sizes = ui.fonts.text_sizes()});
  print::draw_piece(sheet, {}, cell, side, {hex});
  render(ui, std::move(sheet).finish({}), center);
}

void draw_token(Context& ui, ImVec2 center, float radius, Side side) {
  const explain::Dialect dialect = ui.open.voice().dialect();
  const bool is_stone = dialect == explain::Dialect::Stones;
  ImGui::GetWindowDrawList()->AddCircleFilled(center, radius,
                                              is_stone ? wood::kSurface : wood::kTile);
  draw_piece(ui, dialect, center, radius * (is_stone ? 1.8F : 2.2F), side);
}

void draw_picture(Context& ui, const print::Scene& scene, explain::Dialect dialect,
                  const Rect& area) {
  const Grid grid = Grid::fit(ui.fonts, explain::Voice(scene.game.position().rules, dialect), area,
                              area.width() / 50);
  render(ui, print::draw(scene, grid.sheet), grid.frame.min);
}

void draw_miniature(Context& ui, const explain::Voice& say, const Board& board, const Rect& area) {
  draw_picture(ui, {.game = Game(say.rules()), .board = board}, say.dialect(), area);
}

void draw_close_up(Context& ui, const Position& position, explain::Dialect dialect,
                   const Rect& area) {
  constexpr int kFewestLines = 7;
  const Size whole = position.rules.size;
  std::vector<Point> stones = position.board.find(Cell::Black);
  std::ranges::copy(position.board.find(Cell::White), std::back_inserter(stones));
  if (stones.empty()) stones = {whole.center()};
  const auto [left, right] = std::ranges::minmax(stones, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(stones, {}, &Point::y);
  const int side = std::max({kFewestLines, right.x - left.x + 1, bottom.y - top.y + 1});
  RuleSet rules = position.rules;
  rules.size = {std::min(side, whole.width), std::min(side, whole.height)};
  const int x =
      std::clamp((left.x + right.x + 1 - rules.size.width) / 2, 0, whole.width - rules.size.width);
  const int y = std::clamp((top.y + bottom.y + 1 - rules.size.height) / 2, 0,
                           whole.height - rules.size.height);
  Board board(rules.size);
  for (const Point point : rules.size.points())
    board.set(point, position.board[Point(point.x + x, point.y + y)]);
  draw_miniature(ui, explain::Voice(rules, dialect), board, area);
}

}  // namespace stonelens::ui
