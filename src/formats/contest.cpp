// The records of Chinese computer-games contests: {[C5][first][second];B(H,8);W(I,9)}

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/named.hpp"
#include "formats/registry.hpp"
#include "formats/tree_builder.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::contest {
namespace {

constexpr std::string_view kGomokuMark = "[c5]";
constexpr auto kVerdicts = std::to_array<Named<std::string_view>>(
    {{"先手胜", "B+"}, {"后手胜", "W+"}, {"平局", "0"}, {"和棋", "0"}});

/// The offset of the next record's opening brace, or the text's length.
std::size_t find_record(std::string_view text) {
  for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const std::string_view inside = text.substr(at + 1);
    if (lowercase(inside.substr(count_leading(inside, is_space), kGomokuMark.size())) ==
        kGomokuMark)
      return at;
  }
  return text.size();
}

bool is_record(std::string_view start) {
  return find_record(start) < start.size();
}

/// Takes the fields in square brackets that stand before the first move.
GameInfo take_info(std::string_view& record) {
  enum Field : std::uint8_t { Game, First, Second, Verdict, DateAndPlace, Event, Count };
  std::array<std::string, Count> fields;
  for (std::string& field : fields) {
    const std::size_t open = record.find_first_of("[(;");
    const std::size_t close = record.find(']', open);
    if (close == std::string_view::npos || record[open] != '[') break;
    field = as_one_line(record.substr(open + 1, close - open - 1));
    record.remove_prefix(close + 1);
  }
  GameInfo info;
  info.set(InfoField::BlackPlayer, fields[First]);
  info.set(InfoField::WhitePlayer, fields[Second]);
  info.set(InfoField::Result,
           std::string(meaning_of(fields[Verdict], kVerdicts).value_or(fields[Verdict])));
  info.set(InfoField::Event, fields[Event]);
  const std::string& when = fields[DateAndPlace];
  const std::size_t last_digit = when.find_last_of("0123456789");
  const std::size_t place =
      last_digit == std::string::npos ? 0 : std::min(when.find(' ', last_digit), when.size());
  info.set(InfoField::Date, when.substr(0, place));
  info.set(InfoField::Venue, as_one_line(when.substr(place)));
  return info;
}

/// The next run of letters or of digits. Programs differ in the punctuation between them.
std::string_view take_run(std::string_view& text) {
  text.remove_prefix(
      count_leading(text, [](char byte) { return !is_letter(byte) && !is_digit(byte); }));
  const std::string_view run =
      text.substr(0, std::max(count_leading(text, is_letter), count_leading(text, is_digit)));
  text.remove_prefix(run.size());
  return run;
}

/// Takes the column and the row that follow the side.
Result<Move> take_move(std::string_view side, std::string_view& rest, const Board& board) {
  const std::string color = lowercase(side);
  if (color != "b" && color != "w")
    return fail(tr("{text} is neither B nor W", "text"_a = excerpt(side)));
  std::string name(take_run(rest));
  name += take_run(rest);
  const auto point = parse_point(name, board.size());
  if (!point) return fail(point.error());
  if (!board.is_empty(*point)) return fail(tr("{point} is already occupied", "point"_a = name));
  return Move{color == "b" ? Side::Black : Side::White, *point};
}

Result<void> read_record(std::string_view record, const RuleSet& rules, Input& input) {
  Header header{.rules = rules, .info = take_info(record)};
  TreeBuilder builder(rules.size);
  for (std::string_view word; !(word = take_run(record)).empty();) {
    // An entrant's grade for the move before it.
    if (lowercase(word) == "mark") {
      take_run(record);
      continue;
    }
    const auto move = take_move(word, record, builder.board());
    if (!move) {
      warn_of_cut(input, word,
                  {tr("move {number}: {problem}", "number"_a = builder.moves() + 1,
                      "problem"_a = move.error().message)});
      break;
    }
    builder.add(*move);
  }
  input.count_items(builder.moves());
  return input.add_game(record, {std::move(header), std::move(builder.tree())});
}

Result<void> read_records(Input& input) {
  std::string_view rest = input.text();
  if (!is_record(rest)) return input.fail_at(rest, tr("there are no moves"));
  const auto rules = input.rules_from({.size = Size{},
                                       .likely_rule = Rule::Renju,
                                       .doubt = tr("only the kind of record hints at a rule")});
  if (!rules) return fail(rules.error());
  while (true) {
    const std::size_t start = find_record(rest);
    if (const LineScanner outside(rest.substr(0, start)); !outside.done())
      warn_of_skipped(input, outside.line());
    if (start == rest.size()) return {};
    rest.remove_prefix(start);
    std::string_view record = rest.substr(0, 1 + find_record(rest.substr(1)));
    record = record.substr(0, record.find('}'));
    const bool is_closed = rest.substr(record.size()).starts_with('}');
    if (!is_closed) input.warn(rest, tr("this record is never closed; it may be cut short"));
    if (auto added = read_record(record, *rules, input); !added) return added;
    rest.remove_prefix(record.size() + (is_closed ? 1 : 0));
  }
}

}  // namespace
}  // namespace stonelens::formats::contest

namespace stonelens::formats {

const Format kContestFormat = {.name = "contest",
                               .title = msg("Chinese contest record").english,
                               .extension = ".txt",
                               .recognizes = contest::is_record,
                               .read = read_as_text<contest::read_records>};

}  // namespace stonelens::formats
