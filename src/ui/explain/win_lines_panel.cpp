#include "explain/game/game_words.hpp"
#include "ui/board/grid.hpp"
#include "ui/board/render.hpp"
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

void draw_small_board(Context& ui, const Rect& tile, const WinLine& line) {
  const explain::Voice say = ui.open.voice();
  const explain::Statement statement = explain::describe(line, ui.open.position().turn, say);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  ui.record("Line " + say(line.span), tile);
  if (is_mouse_in(tile)) {
    ui.view.preview = statement.highlight;
    tooltip(ui, statement.text);
  }
  if (is_mouse_in(tile) || (ui.focus() && line.span.contains(*ui.focus())))
    draw.AddRectFilled(tile.min, tile.max, ui.theme.control, ui.px(4));

  Rect inside = tile.grown(-ui.px(2));
  const Color color = is_alive(line) ? ui.theme.tones[statement.tone] : ui.theme.faint;
  const Font font =
      tile.height() > ui.px(84) && tile.width() > ui.px(70) ? Font::Small : Font::Tiny;
  const float text_height = ui.fonts.size(font) + ui.px(1);
  std::string fate = line.alive.black && line.alive.white
                         ? tr("alive: both")
                         : tr("alive: {side}", "side"_a = say(alive_side(line)));
  if (!is_alive(line)) fate = tr("dead");
  draw_fitted(ui, inside.cut_bottom(text_height), fate, {font, color}, Align::Center);
  draw_fitted(ui, inside.cut_bottom(text_height),
              fmt::format("{}: {}  {}: {}", say(Side::Black), line.stones.black, say(Side::White),
                          line.stones.white),
              {font, ui.theme.dim}, Align::Center);
  const Grid grid = Grid::fit(ui.fonts, say, inside, 0);
  for (const Point point : grid.sheet.board().points()) {
    const Rect box = grid.box(point).grown(-0.5F * ui.scale);
    const bool on_line = line.span.contains(point);
    draw.AddRectFilled(box.min, box.max, on_line ? faded(color, 0.4F) : ui.theme.sunken, ui.px(1));
    for (const Side side : kSides) {
      if (ui.open.position().board[point] == stone_of(side))
        draw_piece(ui, say.dialect(), grid.center(point), grid.sheet.cell() * 1.1F, side,
                   on_line ? ui.theme.text : ui.theme.faint);
    }
  }
}

void draw_small_boards(Context& ui, const std::vector<WinLine>& lines) {
  constexpr std::size_t kPerRow = 4;
  const Rect room = take_strip(std::max(ImGui::GetContentRegionAvail().y, ui.px(120)));
  const ImVec2 tile = floored({room.width() / kPerRow, room.height() / 2});
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const ImVec2 offset(static_cast<float>(i % kPerRow) * tile.x, i < kPerRow ? 0 : tile.y);
    draw_small_board(ui, Rect::at(room.min + offset, tile), lines[i]);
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
  const explain::Statement statement = explain::describe(line, ui.open.position().turn, say);
  const Row strip = row(ui, "Line " + say(line.span), ui.px(19));
  if (strip.hovered) ui.view.preview = statement.highlight;
  Rect inside = strip.rect.narrowed(ui.px(4));
  draw_fitted(ui, inside.cut_left(ui.px(62)), say(line.span), {Font::Small});
  draw_strip(ui, inside.cut_left(ui.px(84)).grown(-ui.px(2)), line.span);
  const int stones = line.stones.black + line.stones.white;
  std::string text =
      line.alive.black && line.alive.white
          ? tr("{stones}, alive for both", "stones"_a = stones)
          : tr("{stones}, alive for {side}", "stones"_a = stones, "side"_a = say(alive_side(line)));
  if (!is_alive(line)) text = tr("dead");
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
