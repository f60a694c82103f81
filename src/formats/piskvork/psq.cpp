// A game of Piskvork or Gomocup: a header, a move on each line, and then the players.

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/alternation.hpp"
#include "formats/ascii.hpp"
#include "formats/encoder.hpp"
#include "formats/lines.hpp"
#include "formats/move_line.hpp"
#include "formats/named.hpp"
#include "formats/registry.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats {
namespace {

constexpr std::string_view kSignature = "piskvorky";

/// By the start of their names.
constexpr auto kLeagues = std::to_array<Named<Rule>>({
    {"freestyle", Rule::Freestyle},
    {"fastgame", Rule::Freestyle},
    {"standard", Rule::Standard},
    {"renju", Rule::Renju},
    {"caro", Rule::Caro},
});

/// Width, height, the two kinds of player, and which of them started.
std::vector<int> header_numbers(std::string_view line) {
  line = bare_field(line);
  if (lowercase(line.substr(0, kSignature.size())) != kSignature) return {};
  std::string numbers = lowercase(line.substr(kSignature.size()));
  std::ranges::replace_if(numbers, [](char byte) { return byte == 'x' || byte == ':'; }, ' ');
  return integers_in(numbers.substr(0, count_leading(numbers, std::not_fn(is_letter))));
}

bool is_header(std::string_view line) {
  return header_numbers(line).size() >= 2;
}

bool is_move(const std::vector<int>& numbers) {
  return numbers.size() == 2 || numbers.size() == 3;
}

LineScanner at_header(std::string_view text) {
  LineScanner lines(text);
  while (!lines.done() && !is_header(lines.line())) lines.advance();
  return lines;
}

/// The league of a judge's last line, such as "1,Renju".
std::string_view league_in(std::string_view line) {
  line = bare_field(line);
  if (line.size() < 3 || line[0] < '0' || line[0] > '2') return {};
  const std::string_view league = bare_field(line.substr(1));
  return league.size() < line.size() - 1 && is_letter(league[0]) ? league : "";
}

/// What follows the moves.
struct Trailer {
  std::vector<std::string_view> names;
  std::string_view league;
  bool is_draw = false;
};

Result<Trailer> read_trailer(LineScanner& lines, Input& input) {
  constexpr std::size_t kMostLines = 4;
  std::vector<std::string_view> rest;
  const std::string_view start = lines.line();
  bool is_damaged = false;
  for (; !lines.done() && !is_header(lines.line()); lines.advance()) {
    if (auto going = input.reach(lines.line()); !going) return fail(going.error());
    is_damaged = is_damaged || is_move(integers_in(lines.line())) || rest.size() == kMostLines;
    if (rest.size() == kMostLines) rest.erase(rest.begin());
    rest.push_back(bare_field(lines.line()));
  }
  Trailer trailer;
  if (!rest.empty() && !league_in(rest.back()).empty()) {
    trailer = {.league = league_in(rest.back()), .is_draw = rest.back()[0] == '0'};
    rest.pop_back();
  }
  // Behind the names, no number can be the start of a move.
  if (!rest.empty() && is_status(rest.back(), rest.size() > 2 ? "" : input.text())) rest.pop_back();
  if (rest.size() >= 2 && std::none_of(rest.end() - 2, rest.end(), starts_with_integers)) {
    trailer.names.assign(rest.end() - 2, rest.end());
  }
  if (is_damaged || rest.size() > trailer.names.size()) {
    input.warn(
        start,
        tr("{text} is not a move, so the game ends here; skipped what is not a player's name",
           "text"_a = excerpt(start)));
  }
  return trailer;
}

RuleClues psq_clues(Size size, std::string_view league) {
  RuleClues clues{.size = size};
  for (const auto& [name, rule] : kLeagues) {
    if (lowercase(league).starts_with(name)) {
      clues.likely_rule = rule;
      clues.doubt = tr("only the league {league} hints at a rule", "league"_a = excerpt(league));
    }
  }
  return clues;
}

Result<void> read_psq_game(LineScanner& lines, Header header, Input& input) {
  const std::string_view start = lines.take();
  const std::vector<int> numbers = header_numbers(start);
  const Size size = {numbers[0], numbers[1]};
  // The rule is known only at the end, but the board is needed now.
  const auto board = choose_rules({.size = size}, input.options());
  if (!board) return input.fail_at(start, board.error().message);

  MoveLine moves(board->rules.size);
  Result<void> played;
  for (std::vector<int> move; is_move(move = integers_in(lines.line())); lines.advance()) {
    if (auto going = input.reach(lines.line()); !going) return going;
    if (!played) continue;
    played = moves.play(move[0] - 1LL, move[1] - 1LL, excerpt(lines.line()));
    if (!played) warn_of_cut(input, lines.line(), played.error());
  }
  const auto trailer = read_trailer(lines, input);
  if (!trailer) return fail(trailer.error());
  const auto rules = input.rules_from(psq_clues(size, trailer->league));
  if (!rules) return input.fail_at(start, rules.error().message);

  header.rules = *rules;
  if (!trailer->names.empty()) {
    const std::size_t starter = numbers.size() == 5 && numbers.back() == 1 ? 1 : 0;
    header.info.set(InfoField::BlackPlayer, std::string(trailer->names[starter]));
    header.info.set(InfoField::WhitePlayer, std::string(trailer->names[1 - starter]));
  }
  header.info.set(InfoField::Event, std::string(trailer->league));
  // The judge's other verdicts count from the end of an opening whose length is not stored.
  if (trailer->is_draw) header.info.set(InfoField::Result, "0");
  return add_game(input, start, std::move(header), moves);
}

Result<void> read_psq(Input& input) {
  const std::string_view text = input.text();
  LineScanner lines = at_header(text);
  if (lines.done())
    return input.fail_at(text, tr("there is no header such as \"Piskvorky 15x15, 0:0, 0\""));
  Header header;
  keep_title(text.substr(0, lines.line().data() - text.data()), header.info, input);
  while (!lines.done()) {
    if (auto added = read_psq_game(lines, std::exchange(header, {}), input); !added) return added;
  }
  return {};
}

/// A name that would come back as something else is left out.
bool can_hold_name(std::string_view name) {
  return !name.empty() && bare_field(name) == name && LineScanner(name).line() == name &&
         !starts_with_integers(name) && !is_header(name);
}

Result<Writing> write_psq(Games games, Encoder& encoder) {
  if (games.empty()) return fail(tr("there is no game to write"));
  const Study& study = *games.front();
  const Size size = study.header.rules.size;
  Losses losses{.games = std::ssize(games) - 1};
  const auto moves = alternate(study, {}, losses);
  if (!moves) return fail(moves.error());
  const auto assumed = choose_rules({.size = size}, {});
  if (!assumed) {
    return fail(tr("this format has no winning length, and five do not fit on {size}; use SGF",
                   "size"_a = to_string(size)));
  }
  losses.add_annotations(study.tree);
  losses.add_header(study.header, assumed->rules);

  std::string bytes = fmt::format("Piskvorky {}, 0:0, 0\r\n", to_string(size));
  for (const Move& move : main_line(moves->tree)) {
    bytes += fmt::format("{},{},0\r\n", move.point->x + 1, move.point->y + 1);
  }
  const std::string_view black = study.header.info[InfoField::BlackPlayer];
  const std::string_view white = study.header.info[InfoField::WhitePlayer];
  if (can_hold_name(black) && can_hold_name(white)) {
    bytes += fmt::format("{}\r\n{}\r\n", encoder.encode(black), encoder.encode(white));
    losses.info.erase(InfoField::BlackPlayer);
    losses.info.erase(InfoField::WhitePlayer);
  }
  return Writing{bytes + "-1\r\n", losses.in_words()};
}

bool is_psq(std::string_view start) {
  const LineScanner lines = at_header(start);
  // A comment in one of those formats may quote a game.
  const std::string_view above = start.substr(0, lines.line().data() - start.data());
  return !lines.done() && !kSgfFormat.recognizes(above) && !kRifFormat.recognizes(above);
}

}  // namespace

const Format kPsqFormat = {.name = "psq",
                           .title = msg("Piskvork game").english,
                           .extension = ".psq",
                           .write = write_in_utf8<write_psq>,
                           .recognizes = is_psq,
                           .read = read_as_text<read_psq>,
                           .write_through = write_psq};

}  // namespace stonelens::formats
