#include "ui/board/render.hpp"
#include "ui/lab/tree_canvas.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using ai::NodePhase;
using explain::SearchView;

/// A square of the board that is small enough to read.
struct Crop {
  Point corner;
  int side = 0;
};

/// Around the root's moves, so that nodes can be compared, and shifted only to take in this move.
Crop crop_of(const SearchView& view, std::optional<Point> move) {
  constexpr int kMostSide = 9;
  const Size size = view.root()->rules.size;
  const int side = std::min(std::max(size.width, size.height), kMostSide);
  const auto start = [&](auto axis, int length) {
    int low = length - 1;
    int high = 0;
    for (const ai::NodeIndex child : view.shape(ai::kRootNode).children()) {
      const Point point = *view.shape(child).move;
      low = std::min<int>(low, point.*axis);
      high = std::max<int>(high, point.*axis);
    }
    int from = (low + high + 1 - side) / 2;
    if (move) from = std::clamp<int>(from, (*move).*axis + 1 - side, (*move).*axis);
    return std::clamp(from, 0, std::max(0, length - side));
  };
  return {{start(&Point::x, size.width), start(&Point::y, size.height)}, side};
}

void draw_node_board(Context& ui, const SearchView& view, ai::NodeIndex index, const Rect& box) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.min, box.max, wood::kSurface, box.width() / 16);
  const Board board = view.board_at(index);
  const std::optional<Point> move = view.shape(index).move;
  const auto [corner, side] = crop_of(view, move);
  const float cell = box.width() / static_cast<float>(side);
  const explain::Dialect dialect = ui.open.voice().dialect();
  const bool has_stones = dialect == explain::Dialect::Stones;
  for (int i = 0; i < side * side; ++i) {
    const auto [column, line] = std::pair(i % side, i / side);
    const Point point(corner.x + column, corner.y + line);
    const ImVec2 center =
        box.min + ImVec2(static_cast<float>(column) + 0.5F, static_cast<float>(line) + 0.5F) * cell;
    const Rect square = Rect::around(center, cell * (has_stones ? 0.75F : 0.5F));
    if (point == move)
      draw.AddRectFilled(square.min, square.max,
                         has_stones ? wood::of(explain::Tone::Chosen) : wood::kChosenBacking);
    if (board[point] != Cell::Black && board[point] != Cell::White) continue;
    const Side owner = board[point] == Cell::Black ? Side::Black : Side::White;
    if (has_stones) {
      // With the painter's shaded stones, a frame has twice the vertices.
      draw.AddCircleFilled(center, cell * 0.48F, owner == Side::Black ? wood::kInk : wood::kPaper,
                           8);
    } else {
      draw_piece(ui, dialect, center, cell * 1.15F, owner);
    }
  }
}

/// In the largest font up to this height that fits. If none does, its brief form.
void draw_value(Context& ui, const Rect& box, const SearchView::Look& look, float height,
                Color color) {
  for (const std::string& text : {look.value, look.brief}) {
    for (const Font font : {ui.fonts.fitting(height), Font::Caption, Font::Tiny}) {
      const bool is_low =
          font == Font::Tiny || ui.fonts.size(font) <= ui.fonts.size(ui.fonts.fitting(height));
      if (!is_low || measure(ui, text, font).x > box.width()) continue;
      draw_centered(ui, box.center(), text, {font, color});
      return;
    }
  }
}

}  // namespace

void draw_node_card(Context& ui, const SearchView& view, ai::NodeIndex index, const Rect& card) {
  const SearchView::Shape shape = view.shape(index);
  const SearchView::Look look = view.look(index);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(card.min, card.max, shape.is_read() ? ui.theme.control : ui.theme.panel,
                     card.width() / 12);
  Rect inside = card.grown(-card.width() / 16);
  const float text_height = (inside.height() - inside.width()) / 2;
  const Rect title = inside.cut_top(text_height);
  const Rect foot = inside.cut_bottom(text_height);
  const bool is_small = text_height < ui.px(10);
  Color ink = ui.theme.tones[view.ply_tone(shape.ply)];
  if (!shape.is_read()) ink = ui.theme.faint;
  if (view.root() == nullptr) {
    draw_value(ui, inside.narrowed(-card.width() / 16), look, inside.height() / 2, ink);
  } else if (is_small && !look.value.empty() &&
             measure(ui, look.value, Font::Tiny).x <= card.width()) {
    draw_centered(ui, card.center(), look.value, {Font::Tiny, ink});
  } else if (shape.is_read()) {
    draw_node_board(ui, view, index, inside);
  }
  if (shape.phase == NodePhase::Pruned) {
    const Rect cross = inside.grown(-inside.width() / 4);
    draw.AddLine(cross.min, cross.max, ui.theme.faint, ui.scale);
    if (look.value.empty())
      draw.AddLine({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, ui.theme.faint,
                   ui.scale);
  }
  if (is_small && (view.root() != nullptr || text_height < ui.px(6))) return;
  draw_centered(ui, title.center(), look.name,
                {is_small ? Font::Tiny : ui.fonts.fitting(text_height * 0.9F),
                 shape.is_read() ? ui.theme.text : ui.theme.faint});
  if (shape.phase == NodePhase::Pruned && !is_small)
    draw_centered(ui, foot.center(), tr("pruned"), {Font::Tiny, ui.theme.faint});
  if (view.root() != nullptr)
    draw_value(ui, foot.narrowed(-card.width() / 16), look, text_height * 0.9F, ink);
}

}  // namespace stonelens::ui
