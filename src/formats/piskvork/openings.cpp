// Gomocup's openings: one on each line, as offsets from the center.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/translation.hpp"
#include "formats/limits.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats {
namespace {

constexpr Size kUsualSize = {20, 20};

bool is_openings(std::string_view start) {
  const auto [title, body] = split_title(start);
  if (kMoveListFormat.recognizes(title)) return false;
  for (LineScanner lines(body); !lines.done();) {
    const std::vector<int> numbers = integers_in(lines.take());
    if (numbers.size() % 2 == 0 && !could_be_cells(numbers)) return true;
  }
  return false;
}

struct Reach {
  int side = 0;  ///< Of the smallest board that has every offset.
  bool has_negative = false;
};

Result<Reach> reach_of(std::string_view body, const Input& input) {
  Reach reach;
  std::size_t count = 0;
  for (LineScanner lines(body); !lines.done() && count <= kMaxGames; ++count) {
    if (auto going = input.reach(body); !going) return fail(going.error());
    for (const int offset : integers_in(lines.take())) {
      reach.has_negative = reach.has_negative || offset < 0;
      if (std::abs(offset) > kMaxSide) continue;
      const int side = offset < 0 ? -2 * offset : (2 * offset) + 1;
      if (side <= kMaxSide) reach.side = std::max(reach.side, side);
    }
  }
  return reach;
}

Result<void> play(const std::vector<int>& offsets, MoveLine& moves) {
  const Point center = moves.size().center();
  for (std::size_t at = 0; at < offsets.size(); at += 2) {
    if (at + 1 == offsets.size())
      return moves.refuse(tr("{number} lacks its second number", "number"_a = offsets[at]));
    const std::int64_t right = offsets[at];
    const std::int64_t down = offsets[at + 1];
    if (auto played =
            moves.play(center.x + right, center.y + down, fmt::format("{},{}", right, down));
        !played)
      return played;
  }
  return {};
}

Result<void> read_openings(Input& input) {
  const auto [title, body] = split_title(input.text());
  const auto reach = reach_of(body, input);
  if (!reach) return fail(reach.error());
  const auto rules =
      input.rules_from({.extent = {reach->side, reach->side}, .usual_size = kUsualSize});
  if (!rules) return fail(rules.error());
  if (!reach->has_negative) {
    input.guess(
        tr("the moves are pairs of numbers; assuming offsets from the center, with a game on each "
           "line"));
  }
  GameInfo info;
  keep_title(title, info, input);
  bool has_game = false;
  for (LineScanner lines(body); !lines.done();) {
    const std::string_view line = lines.take();
    const std::vector<int> offsets = integers_in(line);
    if (offsets.empty()) {
      input.warn(line,
                 tr("skipped {text}, which is not pairs of numbers", "text"_a = excerpt(line)));
      if (auto going = input.reach(line); !going) return going;
      continue;
    }
    MoveLine moves(rules->size);
    if (const auto played = play(offsets, moves); !played) warn_of_cut(input, line, played.error());
    has_game = true;
    if (auto added =
            add_game(input, line, {.rules = *rules, .info = std::exchange(info, {})}, moves);
        !added)
      return added;
  }
  if (!has_game)
    return input.fail_at(body, tr("there is no line of numbers such as \"0,0, 1,-1\""));
  return {};
}

}  // namespace

const Format kOpeningsFormat = {.name = "offsets",
                                .title = msg("Gomocup openings").english,
                                .extension = ".txt",
                                .recognizes = is_openings,
                                .read = read_as_text<read_openings>};

}  // namespace stonelens::formats
