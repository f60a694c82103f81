// A game of Yixin-Board: height, width, number of moves, and then each move's row and column.

#include <array>
#include <optional>
#include <utility>

#include "base/translation.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats {
namespace {

/// Old versions have one of these numbers in place of the width.
constexpr std::array kOldRules = {Rule::Freestyle, Rule::Standard, Rule::Renju};

struct SavHeader {
  int height = 0;
  int width = 0;
  int moves = 0;
};

std::optional<SavHeader> take_header(LineScanner& lines) {
  SavHeader header;
  for (int* field : {&header.height, &header.width, &header.moves}) {
    const std::vector<int> numbers = integers_in(lines.line());
    if (numbers.size() != 1 || numbers[0] < 0) return std::nullopt;
    *field = numbers[0];
    lines.advance();
  }
  return header;
}

bool is_sav(std::string_view start) {
  LineScanner lines(split_title(start).body);
  const auto header = take_header(lines);
  return header && (header->height > kTicTacToe.size.area() || header->moves == 0 ||
                    integers_in(lines.line()).size() == 2);
}

RuleClues clues_of(const SavHeader& header, Input& input) {
  if (header.width >= kFive) return {.size = Size{header.width, header.height}};
  input.guess(tr("the second number is {number}, which is no width; assuming a square board",
                 "number"_a = header.width));
  RuleClues clues{.size = Size{header.height, header.height}};
  if (header.width < std::ssize(kOldRules)) {
    clues.likely_rule = kOldRules[header.width];
    clues.doubt = tr("the second number may stand for a rule");
  }
  return clues;
}

Result<void> read_sav(Input& input) {
  const auto [title, body] = split_title(input.text());
  LineScanner lines(body);
  const auto start = take_header(lines);
  if (!start) {
    return input.fail_at(lines.line(), tr("a .sav file starts with the height, the width and the "
                                          "number of moves, each on a line of its own"));
  }
  const auto rules = input.rules_from(clues_of(*start, input));
  if (!rules) return input.fail_at(body, rules.error().message);
  Header header{.rules = *rules};
  keep_title(title, header.info, input);

  MoveLine moves(rules->size);
  Result<void> played;
  while (played && !lines.done() && std::ssize(moves.moves()) < start->moves) {
    const std::string_view line = lines.take();
    const std::vector<int> move = integers_in(line);
    played = move.size() == 2
                 ? moves.play(move[1], move[0], excerpt(line))
                 : moves.refuse(tr("{text} is not a row and a column", "text"_a = excerpt(line)));
    if (!played) warn_of_cut(input, line, played.error());
  }

  if (played && !lines.done()) {
    input.warn(lines.line(),
               trn("skipped what follows the {n} move that the file announces",
                   "skipped what follows the {n} moves that the file announces", start->moves));
  } else if (played && std::ssize(moves.moves()) < start->moves) {
    input.warn(lines.line(),
               trn("the file announces {n} move and has {found}; it may be cut short",
                   "the file announces {n} moves and has {found}; it may be cut short",
                   start->moves, "found"_a = moves.moves().size()));
  }
  return add_game(input, body, std::move(header), moves);
}

}  // namespace

const Format kSavFormat = {.name = "sav",
                           .title = msg("Yixin game").english,
                           .extension = ".sav",
                           .recognizes = is_sav,
                           .read = read_as_text<read_sav>};

}  // namespace stonelens::formats
