#include "formats/diagram/diagram.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/diagram/caption.hpp"
#include "formats/diagram/page.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/registry.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::diagram {
namespace {

bool is_diagram(std::string_view start) {
  const Page page = page_of(start);
  const auto is_wide = [](const Row& row) { return row.cells.size() >= kMinSide; };
  const auto model = std::ranges::find_if(
      page.rows, [&](const Row& row) { return row.is_certain && is_wide(row); });
  if (model == page.rows.end()) return false;
  const bool has_flawed_row = std::ranges::any_of(
      page.words, [&](auto line) { return flaw_in(line, model->cells.size()).has_value(); });
  return std::ranges::count_if(page.rows, is_wide) + (has_flawed_row ? 1 : 0) >= kMinSide;
}

Result<void> check_numbers(const std::vector<Row>& rows, Input& input) {
  if (std::ranges::none_of(rows, [](const Row& row) { return row.number.has_value(); })) return {};
  const int first = rows.front().number.value_or(0);
  const int last = rows.back().number.value_or(0);
  int expected = first;
  for (const Row& row : rows) {
    if (row.number != expected) {
      return input.fail_at(row.text, tr("the row numbers do not run on here; a row is missing"));
    }
    expected += first < last ? 1 : -1;
  }
  if (std::min(first, last) > 1) {
    return input.fail_at(
        rows.back().text,
        tr("the rows run from {first} to {last}, so this is only a part of a board",
           "first"_a = first, "last"_a = last));
  }
  if (last != 1)
    input.guess(
        tr("the rows do not count from 1 at the bottom; the stones stand as drawn, and are "
           "renumbered"));
  return {};
}

Result<Size> size_of(const Page& page, Input& input) {
  const std::vector<Row>& rows = page.rows;
  for (const std::string_view line : page.words) {
    if (const auto flaw = flaw_in(line, rows.front().cells.size())) {
      return input.fail_at(*flaw, tr("{text} is no stone and no empty point; use X, O and dots",
                                     "text"_a = excerpt(*flaw)));
    }
    if (line.data() > rows.front().text.data() && line.data() < rows.back().text.data()) {
      return input.fail_at(
          line, tr("{text} stands between the rows of a diagram", "text"_a = excerpt(line)));
    }
  }
  const Size size = {static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size())};
  for (const Row& row : rows) {
    if (std::ssize(row.cells) != size.width) {
      return input.fail_at(row.text, trn("this row has {n} point, and the first has {width}",
                                         "this row has {n} points, and the first has {width}",
                                         std::ssize(row.cells), "width"_a = size.width));
    }
  }
  for (const Ruler& ruler : page.rulers) {
    const std::string_view line = ruler.text;
    if (!ruler.starts_at_edge)
      return input.fail_at(line, tr("by these column names, this is only a part of a board"));
    if (ruler.columns != size.width) {
      return input.fail_at(line, trn("{n} column is named here, and the rows have {width}",
                                     "{n} columns are named here, and the rows have {width}",
                                     ruler.columns, "width"_a = size.width));
    }
    if (ruler.skips_i)
      input.guess(tr("the columns skip i; the stones stand as drawn, and are relettered"));
  }
  return check_numbers(rows, input).map([&] { return size; });
}

Result<RuleSet> rules_of(const Page& page, RuleClues clues, Input& input) {
  const auto size = size_of(page, input);
  if (!size) return fail(size.error());
  const std::string_view top = page.rows.front().text;
  for (const auto& stated : {clues.size, input.options().size}) {
    if (stated.value_or(*size) != *size) {
      return input.fail_at(top, tr("the diagram is {size}, not {stated}",
                                   "size"_a = to_string(*size), "stated"_a = to_string(*stated)));
    }
  }
  if (!clues.size && size->width != size->height) {
    input.guess(tr("the diagram is not square; assuming one whole board of {size}",
                   "size"_a = to_string(*size)));
  }
  clues.size = *size;
  const auto rules = input.rules_from(clues);
  if (!rules) return input.fail_at(top, rules.error().message);
  return *rules;
}

Symbol black_sign_of(const Caption& caption, const Board& drawn, const RuleSet& rules,
                     Input& input) {
  if (caption.black_sign) return *caption.black_sign;
  const int lead = drawn.count(Cell::White) - drawn.count(Cell::Black);
  const bool o_started = lead == 1 || (lead == 0 && caption.turn_sign == Symbol::O);
  if (!rules.is_tic_tac_toe() || !o_started) return Symbol::X;
  input.guess(tr("X cannot have started this game; assuming that O did"));
  return Symbol::O;
}

void set_up(Study& study, const std::vector<Row>& rows, const Caption& caption, Input& input) {
  const RuleSet& rules = study.header.rules;
  Board drawn(rules.size);
  for (const Point point : rules.size.points()) drawn.set(point, rows[point.y].cells[point.x]);
  const Symbol black_sign = black_sign_of(caption, drawn, rules, input);
  if (rules.is_tic_tac_toe()) study.header.starter = black_sign;

  Setup& setup = study.tree.edit_setup(NodeId::Root);
  PerSide<int> stones;
  for (const Point point : rules.size.points()) {
    if (drawn.is_empty(point)) continue;
    const Side side =
        (drawn[point] == Cell::Black) == (black_sign == Symbol::X) ? Side::Black : Side::White;
    setup.placements.push_back({point, stone_of(side)});
    ++stones[side];
  }
  setup.turn = caption.turn;
  if (caption.turn_sign) setup.turn = caption.turn_sign == black_sign ? Side::Black : Side::White;
  if (setup.turn) return;
  setup.turn = stones.black > stones.white ? Side::White : Side::Black;
  input.guess(setup.turn == Side::Black
                  ? tr("the diagram names no side to move; by the stone counts it is black")
                  : tr("the diagram names no side to move; by the stone counts it is white"));
}

/// `rule` is the last that a caption has named.
Result<void> read_position(const Page& page, std::optional<Rule>& rule, Input& input) {
  Caption caption;
  std::string title;
  std::string comment;
  for (const std::string_view line : page.words) {
    if (!caption.read(line))
      append_line(line.data() < page.rows.front().text.data() ? title : comment, line);
  }
  if (caption.clues.rule) {
    rule = caption.clues.rule;
  } else if (rule) {
    caption.clues.likely_rule = rule;
    caption.clues.doubt = tr("only an earlier diagram names a rule");
  }
  const auto rules = rules_of(page, caption.clues, input);
  if (!rules) return fail(rules.error());
  Study study{.header = {.rules = *rules}};
  input.has_games() ? set_title(title, study.header.info)
                    : keep_title(title, study.header.info, input);
  set_up(study, page.rows, caption, input);
  if (!comment.empty()) study.tree.edit_notes(NodeId::Root).comment = std::move(comment);
  return input.add_game(page.rows.back().text, std::move(study));
}

Result<void> read_positions(Input& input) {
  if (input.text().size() > kMaxDiagramBytes) {
    return input.fail_at(input.text(),
                         tr("a text with a diagram has more than {limit} bytes, which is the limit",
                            "limit"_a = kMaxDiagramBytes));
  }
  const std::vector<Page> pages = diagrams_in(page_of(input.text()));
  if (pages.empty()) return input.fail_at(input.text(), tr("there is no row of X, O and dots"));
  std::optional<Rule> rule;
  for (const Page& page : pages) {
    if (auto added = read_position(page, rule, input); !added) return added;
  }
  return {};
}

}  // namespace
}  // namespace stonelens::formats::diagram

namespace stonelens::formats {

const Format kDiagramFormat = {.name = "diagram",
                               .title = msg("Text diagram").english,
                               .extension = ".txt",
                               .write = diagram::write,
                               .recognizes = diagram::is_diagram,
                               .read = read_as_text<diagram::read_positions>};

}  // namespace stonelens::formats
