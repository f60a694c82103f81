// Pairs of numbers: Gomocup's openings, as offsets from the center, or an engine's columns and
// rows.

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/move_list.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats {
namespace {

constexpr Size kUsualSize = {20, 20};

/// The text around a line "x,y", which says that the numbers count from the top left.
std::optional<TitledText> split_at_axes(std::string_view text) {
  for (LineScanner lines(split_title(text).title); !lines.done(); lines.advance()) {
    std::string letters = lowercase(lines.line());
    std::erase_if(letters, [](char byte) { return bare_field({&byte, 1}).empty(); });
    const std::size_t at = lines.line().data() - text.data();
    if (letters == "xy")
      return TitledText{text.substr(0, at), text.substr(at + lines.line().size())};
  }
  return std::nullopt;
}

bool is_openings(std::string_view start) {
  const auto [title, body] = split_title(start);
  if (!body.empty() && split_at_axes(start)) return true;
  if (kMoveListFormat.recognizes(title)) return false;
  for (LineScanner lines(body); !lines.done();) {
    const std::vector<int> numbers = integers_in(lines.take());
    if (numbers.size() % 2 == 0 && !could_be_cells(numbers)) return true;
  }
  return false;
}

struct Reach {
  int side = 0;  ///< Of the smallest board that has every offset.
  int largest = 0;
  bool has_negative = false;
  bool has_long_line = false;
};

Result<Reach> reach_of(std::string_view body, const Input& input) {
  Reach reach;
  std::size_t count = 0;
  for (LineScanner lines(body); !lines.done() && count <= kMaxGames; ++count) {
    if (auto going = input.reach(body); !going) return fail(going.error());
    const std::vector<int> offsets = integers_in(lines.take());
    reach.has_long_line = reach.has_long_line || offsets.size() > 2;
    for (const int offset : offsets) {
      reach.has_negative = reach.has_negative || offset < 0;
      if (std::abs(offset) >= kMaxSide) continue;
      reach.largest = std::max(reach.largest, offset);
      const int side = offset < 0 ? -2 * offset : (2 * offset) + 1;
      if (side <= kMaxSide) reach.side = std::max(reach.side, side);
    }
  }
  return reach;
}

Result<void> play(const std::vector<int>& offsets, Point origin, MoveLine& moves) {
  for (std::size_t at = 0; at < offsets.size(); at += 2) {
    if (at + 1 == offsets.size())
      return moves.refuse(tr("{number} lacks its second number", "number"_a = offsets[at]));
    const std::int64_t right = offsets[at];
    const std::int64_t down = offsets[at + 1];
    if (auto played =
            moves.play(origin.x + right, origin.y + down, fmt::format("{},{}", right, down));
        !played)
      return played;
  }
  return {};
}

/// Reads the lines into a game each, or all into one.
Result<void> read_pairs(std::string_view body, Header header, Point origin, bool is_one_game,
                        Input& input) {
  for (LineScanner lines(body); !lines.done();) {
    const std::string_view start = lines.line();
    MoveLine moves(header.rules.size);
    Result<void> played;
    bool has_numbers = false;
    for (bool goes_on = true; goes_on; goes_on = is_one_game && !lines.done()) {
      const std::string_view line = lines.take();
      const std::vector<int> offsets = integers_in(line);
      has_numbers = has_numbers || !offsets.empty();
      if (offsets.empty()) {
        input.warn(line,
                   tr("skipped {text}, which is not pairs of numbers", "text"_a = excerpt(line)));
      } else if (played) {
        played = play(offsets, origin, moves);
        if (!played) warn_of_cut(input, line, played.error());
      }
      if (auto going = input.reach(line); !going) return going;
    }
    if (!has_numbers) continue;
    if (auto added = add_game(input, start, std::exchange(header, {header.rules}), moves); !added)
      return added;
  }
  if (input.has_games()) return {};
  return input.fail_at(body, tr("there is no line of numbers such as \"0,0, 1,-1\""));
}

/// The first moves, as they would be if the numbers counted from the top left.
std::string other_reading(std::string_view body, Size size) {
  constexpr std::size_t kNumbersShown = 6;
  std::vector<int> numbers;
  for (LineScanner lines(body); !lines.done() && numbers.size() < kNumbersShown;) {
    const std::vector<int> more = integers_in(lines.take());
    numbers.insert(numbers.end(), more.begin(), more.end());
    if (more.size() != 2) break;
  }
  numbers.resize(std::min(numbers.size(), kNumbersShown));
  MoveLine moves(size);
  std::ignore = play(numbers, {}, moves);
  return write_moves(moves.moves(), size);
}

Result<void> read_openings(Input& input) {
  const auto told = split_at_axes(input.text());
  const auto [title, body] = told.value_or(split_title(input.text()));
  const auto reach = reach_of(body, input);
  if (!reach) return fail(reach.error());
  const RuleClues as_points = {.extent = {reach->largest + 1, reach->largest + 1}};
  const Size board = input.options().size.value_or(kUsualSize);
  const bool are_points =
      told || (!reach->has_negative && 2 * reach->largest >= std::max(board.width, board.height));
  const auto rules = input.rules_from(
      are_points ? as_points
                 : RuleClues{.extent = {reach->side, reach->side}, .usual_size = kUsualSize});
  if (!rules) return fail(rules.error());
  if (are_points && !told) {
    input.guess(
        tr("the numbers are too large for offsets from the center; assuming columns and "
           "rows from 0 at the top left, as engines write them"));
  } else if (!are_points && !reach->has_negative) {
    const auto other = choose_rules(as_points, input.options());
    input.guess(
        tr("the moves are pairs of numbers; assuming offsets from the center, with a game "
           "on each line; to read them as an engine's moves, starting {moves}, put a line "
           "\"x,y\" above them",
           "moves"_a = other_reading(body, other ? other->rules.size : rules->size)));
  }
  Header header{.rules = *rules};
  keep_title(title, header.info, input);
  return read_pairs(body, std::move(header), are_points ? Point() : rules->size.center(),
                    are_points && !reach->has_long_line, input);
}

}  // namespace

const Format kOpeningsFormat = {.name = "offsets",
                                .title = msg("Gomocup openings").english,
                                .extension = ".txt",
                                .recognizes = is_openings,
                                .read = read_as_text<read_openings>};

}  // namespace stonelens::formats
