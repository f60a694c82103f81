#include <ranges>

#include "explain/search/trace_words.hpp"
#include "ui/board/render.hpp"
#include "ui/lab/tree_canvas.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

using ai::NodePhase;

/// A square of the board that is small enough to read.
struct Crop {
  Point corner;
  int side = 0;
};

/// Around the root's moves, so that nodes can be compared, and shifted only to take in this move.
Crop crop_of(const ai::SearchTrace& trace, ai::NodeIndex index) {
  constexpr int kMostSide = 9;
  const Size size = trace.root.rules.size;
  const int side = std::min(std::max(size.width, size.height), kMostSide);
  const auto start = [&](auto axis, int length) {
    int from = (length - side) / 2;
    if (!trace.result.moves.empty()) {
      const auto [low, high] = std::ranges::minmax(
          trace.result.moves |
          std::views::transform([&](const ai::RootMove& move) -> int { return move.point.*axis; }));
      from = (low + high + 1 - side) / 2;
    }
    if (const int own = trace.nodes[index].move.*axis; index != ai::kRootNode)
      from = std::clamp(from, own + 1 - side, own);
    return std::clamp(from, 0, std::max(0, length - side));
  };
  return {{start(&Point::x, size.width), start(&Point::y, size.height)}, side};
}

void draw_node_board(Context& ui, const ai::SearchTrace& trace, ai::NodeIndex index,
                     const Rect& box) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.min, box.max, wood::kSurface, box.width() / 16);
  const Board board = trace.position_at(index).board;
  const auto [corner, side] = crop_of(trace, index);
  const float cell = box.width() / static_cast<float>(side);
  const explain::Dialect dialect = ui.open.voice().dialect();
  const bool has_stones = dialect == explain::Dialect::Stones;
  for (int i = 0; i < side * side; ++i) {
    const auto [column, line] = std::pair(i % side, i / side);
    const Point point(corner.x + column, corner.y + line);
    const ImVec2 center =
        box.min + ImVec2(static_cast<float>(column) + 0.5F, static_cast<float>(line) + 0.5F) * cell;
    const bool is_new = index != ai::kRootNode && point == trace.nodes[index].move;
    const Rect square = Rect::around(center, cell * (has_stones ? 0.75F : 0.5F));
    if (is_new)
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

}  // namespace

void draw_node_card(Context& ui, const ai::SearchTrace& trace, ai::NodeIndex index,
                    ai::EventIndex event, const Rect& card) {
  const ai::SearchNode& node = trace.nodes[index];
  const ai::NodeState state = trace.state_at(index, event);
  const bool is_read = state.phase == NodePhase::Open || state.phase == NodePhase::Done;
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(card.min, card.max, is_read ? ui.theme.control : ui.theme.panel,
                     card.width() / 12);
  Rect inside = card.grown(-card.width() / 16);
  const float text_height = (inside.height() - inside.width()) / 2;
  const Rect title = inside.cut_top(text_height);
  const Rect foot = inside.cut_bottom(text_height);
  const bool is_small = text_height < ui.px(10);
  const std::string value =
      state.value ? explain::value_text(*state.value, trace.result.scale) : "";
  const Color value_color = node.is_max() ? ui.theme.tones.attack : ui.theme.tones.defense;
  if (is_small && state.value && measure(ui, value, Font::Tiny).x <= card.width()) {
    draw_centered(ui, card.center(), value, {Font::Tiny, value_color});
    return;
  }
  if (is_read) draw_node_board(ui, trace, index, inside);
  if (state.phase == NodePhase::Pruned) {
    const Rect cross = inside.grown(-inside.width() / 4);
    draw.AddLine(cross.min, cross.max, ui.theme.faint, ui.scale);
    draw.AddLine({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, ui.theme.faint, ui.scale);
  }
  if (is_small) return;
  const Font font = ui.fonts.fitting(text_height * 0.9F);
  const std::string move = index == ai::kRootNode ? tr("now") : ui.open.voice()(node.move);
  draw_centered(ui, title.center(), move, {font, is_read ? ui.theme.text : ui.theme.faint});
  if (state.phase == NodePhase::Pruned)
    draw_centered(ui, foot.center(), tr("pruned"), {Font::Tiny, ui.theme.faint});
  draw_centered(ui, foot.center(), value, {font, value_color});
}

std::string node_in_words(const ai::SearchTrace& trace, ai::NodeIndex index, ai::EventIndex event,
                          const explain::Voice& say) {
  const ai::SearchNode& node = trace.nodes[index];
  const ai::NodeState state = trace.state_at(index, event);
  std::string text =
      index == ai::kRootNode
          ? tr("The position on the board.")
          : tr("After {moves}.", "moves"_a = explain::line_in_words(trace.line_to(index), say));
  text += ' ';
  if (state.phase == NodePhase::Pruned) return text + tr("Pruned: the search never reads it.");
  if (state.phase == NodePhase::Waiting) return text + tr("Not searched yet.");
  text += node.is_max() ? tr("A max node.") : tr("A min node.");
  if (state.phase == NodePhase::Done)
    text +=
        " " + (node.fate == ai::NodeFate::FromTable
                   ? tr("The table knew its value.")
                   : trn("Its value took {n} node.", "Its value took {n} nodes.", node.visited));
  if (node.child_count > 0)
    text += "\n" + tr("Click to open or fold it; right-click to step to it.");
  return text;
}

}  // namespace stonelens::ui
