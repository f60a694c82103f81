#include "explain/game/game_words.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/render.hpp"
#include "ui/compat.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

bool is_alive(const WinLine& line) {
  return line.alive.black || line.alive.white;
}

Side alive_side(const WinLine& line) {
  return line.alive.black ? Side::Black : Side::White;
}

std::string count_alive(const std::vector<WinLine>& lines, const explain::Voice& say) {
  const auto count = [&](Side side) {
    return std::ranges::count_if(lines, [&](const WinLine& line) { return line.alive[side]; });
  };
  return tr("{first_count} alive for {first_side}, {second_count} for {second_side}",
            "first_count"_a = count(Side::Black), "first_side"_a = say(Side::Black),
            "second_count"_a = count(Side::White), "second_side"_a = say(Side::White));
}

/// "X needs 2", "open" or "dead"
std::string fate_of(const WinLine& line, const explain::Voice& say) {
  if (!is_alive(line)) return tr("dead");
  if (line.alive.black && line.alive.white) return tr(msg("a line", "open"));
  const Side side = alive_side(line);
  if (line.stones[side] == line.span.length) return tr("{side} won", "side"_a = say(side));
  return tr("{side} needs {count}", "side"_a = say(side),
            "count"_a = line.span.length - line.stones[side]);
}

void draw_small_board(Context& ui, const Rect& card, const WinLine& line) {
  const explain::Voice say = ui.open.voice();
  const explain::Statement statement = explain::describe(line, say);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ui.record("Line " + say(line.span), card);
  if (is_mouse_in(card)) {
    ui.view.preview = statement.highlight;
    tooltip(ui, statement.text);
  }
  const bool is_lit = is_mouse_in(card) || (ui.focus() && line.span.contains(*ui.focus()));
  const bool is_owned = statement.tone != explain::Tone::Neutral;
  const Color color = is_alive(line) ? ui.theme.tones[statement.tone] : ui.theme.faint;
  draw.AddRectFilled(card.min, card.max, is_lit ? ui.theme.hovered : ui.theme.sunken, ui.px(6));
  compat::stroke_rect(draw, card, is_owned ? color : ui.theme.hovered, ui.px(6), ui.px(1));

  Rect inside = card.grown(-ui.px(2));
  const Font font = card.width() > ui.px(86) ? Font::Caption : Font::Tiny;
  const float text_height = ui.fonts.size(font) + ui.px(4);
  draw_fitted(ui, inside.cut_top(text_height), say(line.span), {font, ui.theme.dim}, Align::Center);
  draw_fitted(ui, inside.cut_bottom(text_height), fate_of(line, say), {font, color}, Align::Center);
  const Grid grid = Grid::fit(ui.fonts, say, inside.narrowed(ui.px(3)), 0, ui.open.view());
  for (const Point point : grid.sheet.board().points()) {
    const Rect box = grid.box(point).grown(-0.75F * ui.scale);
    draw.AddRectFilled(box.min, box.max, line.span.contains(point) ? wood::kPaper : wood::kSurface,
                       ui.px(2));
    for (const Side side : kSides) {
      if (ui.open.position().board[point] == stone_of(side))
        draw_piece(ui, say.dialect(), grid.center(point), grid.sheet.cell() * 1.15F, side);
    }
  }
  const ImVec2 first = grid.center(line.span.first);
  const ImVec2 beyond = (grid.center(line.span.last()) - first) * 0.17F;
  draw.AddLine(first - beyond, grid.center(line.span.last()) + beyond,
               faded(wood::of(statement.tone), is_alive(line) ? 0.9F : 0.55F),
               ui.px(is_owned ? 3 : 2));
}

void draw_small_boards(Context& ui, const std::vector<WinLine>& lines) {
  constexpr std::size_t kPerRow = 4;
  const Rect room = take_strip(std::max(ImGui::GetContentRegionAvail().y, ui.px(120)));
  const ImVec2 tile = floored({room.width() / kPerRow, room.height() / 2});
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const ImVec2 offset(static_cast<float>(i % kPerRow) * tile.x, i < kPerRow ? 0 : tile.y);
    draw_small_board(ui, Rect::at(room.min + offset, tile).grown(-ui.px(2)), lines[i]);
  }
}

void draw_strip(Context& ui, Rect box, const Segment& span) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float cell = std::min(box.height(), box.width() / static_cast<float>(span.length));
  box = box.cut_left(cell * static_cast<float>(span.length));
  draw.AddRectFilled(box.min, box.max, wood::kSurface, ui.px(3));
  for (const Point point : span.points()) {
    const ImVec2 center = box.cut_left(cell).center();
    const Cell content = ui.open.position().board[point];
    if (content == Cell::Empty) {
      draw.AddCircleFilled(center, (point == ui.focus() ? 3.0F : 1.2F) * ui.scale, wood::kGrid);
    } else {
      draw_piece(ui, explain::Dialect::Stones, center, cell * 0.9F,
                 content == Cell::Black ? Side::Black : Side::White);
    }
  }
}

void draw_line_row(Context& ui, const WinLine& line) {
  const explain::Voice say = ui.open.voice();
  const explain::Statement statement = explain::describe(line, say);
  const Row strip = row(ui, "Line " + say(line.span), ui.px(19));
  if (strip.hovered) ui.view.preview = statement.highlight;
  Rect inside = strip.rect.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(62)), say(line.span), {Font::Small});
  draw_strip(ui, inside.cut_left(ui.px(84)).grown(-ui.px(2)), line.span);
  const std::string text = fate_of(line, say);
  const Color color = is_alive(line) ? ui.theme.tones[statement.tone] : ui.theme.faint;
  draw_fitted(ui, inside, text, {Font::Small, color}, Align::Right);
}

void draw_line_list(Context& ui, const app::Insight& insight) {
  const explain::Voice say = ui.open.voice();
  std::vector<WinLine> through;
  if (const auto point = ui.focus()) {
    std::ranges::copy_if(insight.lines, std::back_inserter(through),
                         [&](const WinLine& line) { return line.span.contains(*point); });
    std::ranges::stable_sort(through, std::greater{}, [](const WinLine& line) {
      return is_alive(line) ? line.stones.black + line.stones.white : -1;
    });
    caption(ui, tr("Through {point}: {counts}", "point"_a = say(*point),
                   "counts"_a = count_alive(through, say)));
  } else if (insight.fullest_lines.empty()) {
    hint(ui, tr("No alive line holds a stone. Hover a point to see the lines through it."));
  } else {
    caption(ui, tr("The fullest of the board's {count}", "count"_a = insight.lines.size()));
  }
  const auto& lines = ui.focus() ? through : insight.fullest_lines;
  const float rows = std::max(1.0F, std::floor(ImGui::GetContentRegionAvail().y / ui.px(19)));
  const Region list("lines", ImVec2(0, rows * ui.px(19)));
  for_visible_rows(lines.size(), [&](std::size_t index) { draw_line_row(ui, lines[index]); });
}

}  // namespace

void draw_win_lines_panel(Context& ui, const app::Explain& explain, const Rect& area) {
  const Region panel("win lines", draw_card(ui, area), kNoScrolling);
  panel_title(ui, tr("WIN LINES"),
              tr("A win line is a stretch of the winning length. It is alive for a side that could "
                 "still win by filling it."));
  if (explain.insight() == nullptr) return;
  const explain::Voice say = ui.open.voice();
  const std::string counts = count_alive(explain.insight()->lines, say);
  same_line_at_right(measure(ui, counts, Font::Small).x);
  label(ui, counts, {Font::Small});
  if (say.dialect() == explain::Dialect::Stones) {
    draw_line_list(ui, *explain.insight());
  } else {
    const Region boards("boards", ImVec2(0, 0));
    draw_small_boards(ui, explain.insight()->lines);
  }
}

}  // namespace stonelens::ui
