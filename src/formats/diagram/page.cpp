#include "formats/diagram/page.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "base/text.hpp"
#include "formats/lines.hpp"

namespace stonelens::formats::diagram {
namespace {

/// Whether the row starts another diagram: its number does not run on, or it stands apart from a
/// whole square.
bool follows_whole_board(const Row& row, const std::vector<Row>& above) {
  if (above.size() < kMinSide) return false;
  const std::optional<int> first = above.front().number;
  const std::optional<int> last = above.back().number;
  if (first && last && row.number)
    return std::min(*first, *last) <= 1 && std::abs(*row.number - *last) != 1;
  return above.size() == above.front().cells.size() &&
         row.line - above.back().line > above[1].line - above[0].line;
}

/// A line of dashes or crossings is a row only if it looks like the rows that are certain.
bool is_border(const Row& row, const Row& model, bool takes_dashes) {
  if (row.is_only_bars) return !model.is_boxed;  // The upright lines of a grid.
  return !row.is_certain &&
         (model.is_boxed || model.number || row.cells.size() != model.cells.size() ||
          (row.has_dashes && !takes_dashes));
}

std::vector<Page> boards_in(const std::vector<Row>& rows) {
  const bool takes_dashes = std::ranges::none_of(rows, [](const Row& row) {
    return row.is_certain && !row.has_dashes && !row.is_only_bars &&
           std::ranges::count(row.cells, Cell::Empty) > 0;
  });
  const auto is_model = [](const Row& row) { return row.is_certain && !row.is_only_bars; };
  auto model = std::ranges::find_if(rows, is_model);
  if (model == rows.end()) model = std::ranges::find_if(rows, &Row::is_certain);
  if (model == rows.end()) return {};
  const auto last_model = std::ranges::find_if(std::views::reverse(rows), is_model).base();

  std::vector<Page> pages;
  for (auto start = rows.begin(); start != rows.end();) {
    if (model < start && start < last_model) model = std::find_if(start, rows.end(), is_model);
    std::vector<Row> board;
    for (auto row = start; row != rows.end(); ++row) {
      if (is_border(*row, *model, takes_dashes)) continue;
      if (follows_whole_board(*row, board)) break;
      board.push_back(*row);
      start = row + 1;
    }
    if (board.empty()) break;
    pages.push_back({std::move(board)});
  }
  return pages;
}

/// Deals out the lines that are no rows. Of those between two diagrams, the upper one gets as many
/// as stand below the last, but leaves one if the first has a heading.
template <class Line, class Text>
void deal(const std::vector<Line>& lines, std::vector<Line> Page::* kind, Text text_of,
          std::vector<Page>& pages) {
  const auto first_behind = [&](const Row& row) {
    return std::ranges::partition_point(
        lines, [&](const Line& line) { return text_of(line).data() < row.text.data(); });
  };
  const std::ptrdiff_t heading = first_behind(pages.front().rows.front()) == lines.begin() ? 0 : 1;
  const std::ptrdiff_t footing = lines.end() - first_behind(pages.back().rows.back());
  auto from = lines.begin();
  for (std::size_t at = 0; at < pages.size(); ++at) {
    auto to = lines.end();
    if (at + 1 < pages.size()) {
      to = first_behind(pages[at].rows.back());
      to += std::clamp<std::ptrdiff_t>(first_behind(pages[at + 1].rows.front()) - to - heading, 0,
                                       footing);
    }
    (pages[at].*kind).assign(from, to);
    from = to;
  }
}

}  // namespace

Page page_of(std::string_view text) {
  Page page;
  int count = 0;
  for (std::string_view rest = text; !rest.empty(); ++count) {
    const std::string_view whole = first_line(rest);
    rest.remove_prefix(whole.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
    const std::string_view line = trimmed(whole);
    // In a table, separators alone are an empty row of the board. Elsewhere they are a blank line.
    const bool in_table = !page.rows.empty() && page.rows.back().is_boxed &&
                          std::ranges::count(page.rows.back().text, '.') == 0;
    if (line.empty() || is_code_fence(line) || (bare_field(line).empty() && !in_table)) continue;
    if (const auto ruler = read_ruler(line)) {
      page.rulers.push_back(*ruler);
    } else if (auto row = read_row(line)) {
      row->line = count;
      page.rows.push_back(*std::move(row));
    } else {
      page.words.push_back(line);
    }
  }
  return page;
}

std::vector<Page> diagrams_in(const Page& page) {
  std::vector<Page> pages = boards_in(page.rows);
  if (pages.empty()) return pages;
  deal(page.rulers, &Page::rulers, [](const Ruler& ruler) { return ruler.text; }, pages);
  deal(page.words, &Page::words, [](std::string_view line) { return line; }, pages);
  return pages;
}

}  // namespace stonelens::formats::diagram
