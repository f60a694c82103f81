// Piskvork's older record: two names, and then a move on each line.

#include <algorithm>
#include <utility>

#include "base/translation.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats {
namespace {

constexpr Size kRecSize = {20, 20};

/// The last two lines.
PerSide<std::string_view> names_in(std::string_view title) {
  PerSide<std::string_view> names;
  for (LineScanner lines(title); !lines.done();) names = {names.white, lines.take()};
  return names;
}

/// Column, row and milliseconds. Three different digits are more likely tic-tac-toe.
bool is_rec(std::string_view start) {
  constexpr int kLinesToSee = 4;
  const auto [title, body] = split_title(start);
  const bool has_names = !names_in(title).black.empty() && !kMoveListFormat.recognizes(title);
  LineScanner lines(body);
  bool has_move = false;
  for (int seen = 0; seen < kLinesToSee && !lines.done(); ++seen) {
    const std::vector<int> numbers = integers_in(lines.take());
    if (numbers.size() > 3) return false;
    const bool lacks_time =
        has_names && numbers.size() == 2 && std::min(numbers[0], numbers[1]) >= 0;
    has_move = has_move || ((numbers.size() == 3 || lacks_time) && !could_be_cells(numbers));
  }
  return has_move;
}

Size extent_of(std::string_view body) {
  Size extent = {0, 0};
  LineScanner lines(body);
  for (int left = kMaxSide * kMaxSide; left > 0 && !lines.done(); --left) {
    const std::vector<int> move = integers_in(lines.take());
    if (move.size() < 2 || std::max(move[0], move[1]) >= kMaxSide) break;
    extent = {std::max(extent.width, move[0] + 1), std::max(extent.height, move[1] + 1)};
  }
  return extent;
}

Result<void> read_rec(Input& input) {
  const auto [title, body] = split_title(input.text());
  const PerSide<std::string_view> names = names_in(title);
  if (names.black.empty()) {
    return input.fail_at(
        body, tr("these numbers need a \"Piskvorky 15x15\" header above them, or two players' "
                 "names as in a .rec file; the first counts from 1 and the second from 0"));
  }
  if (body.empty()) return input.fail_at(body, tr("there are no moves"));
  const auto rules = input.rules_from({.extent = extent_of(body), .usual_size = kRecSize});
  if (!rules) return fail(rules.error());
  input.guess(tr(
      "the moves have no header; assuming that columns and rows count from 0, as in a .rec file"));

  Header header{.rules = *rules};
  keep_title(title.substr(0, names.black.data() - title.data()), header.info, input);
  header.info.set(InfoField::BlackPlayer, std::string(bare_field(names.black)));
  header.info.set(InfoField::WhitePlayer, std::string(bare_field(names.white)));
  MoveLine moves(rules->size);
  for (LineScanner lines(body); !lines.done();) {
    const std::string_view line = lines.take();
    if (lines.done() && is_status(line, body)) break;
    const std::vector<int> move = integers_in(line);
    const std::string written = excerpt(line);
    const auto played =
        move.size() == 2 || move.size() == 3
            ? moves.play(move[0], move[1], written)
            : moves.refuse(tr("{text} is not a column, a row and a time", "text"_a = written));
    if (!played) {
      warn_of_cut(input, line, played.error());
      break;
    }
  }
  return add_game(input, body, std::move(header), moves);
}

}  // namespace

const Format kRecFormat = {.name = "rec",
                           .title = msg("Piskvork record").english,
                           .extension = ".rec",
                           .recognizes = is_rec,
                           .read = read_as_text<read_rec>};

}  // namespace stonelens::formats
