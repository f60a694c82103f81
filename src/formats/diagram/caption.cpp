#include "formats/diagram/caption.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.hpp"
#include "base/utf8.hpp"
#include "formats/lines.hpp"
#include "formats/named.hpp"
#include "formats/rule_names.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats::diagram {
namespace {

/// The words before and behind a side's name.
struct Phrase {
  std::string_view before;
  std::string_view behind;
};

constexpr auto kTurnPhrases = std::to_array<Phrase>({
    {"", " to move"},
    {"", " to play"},
    {"", " to play and win"},
    {"", " to move and win"},
    {"", " to win"},
    {"", " moves"},
    {"", " plays"},
    {"", "'s turn"},
    {"", "'s move"},
    {"turn ", ""},
    {"next ", ""},
    {"to move ", ""},
    {"to play ", ""},
    {"side to move ", ""},
});

/// In Chinese and Japanese.
constexpr auto kFirstToPlay = std::to_array<Named<Side>>(
    {{"黑先", Side::Black}, {"黒先", Side::Black}, {"白先", Side::White}});

bool read_turn(std::string_view clause, Caption& caption) {
  return std::ranges::any_of(kTurnPhrases, [&](const Phrase& phrase) {
    if (!clause.starts_with(phrase.before)) return false;
    std::string_view side = clause.substr(phrase.before.size());
    if (!side.ends_with(phrase.behind)) return false;
    side.remove_suffix(phrase.behind.size());
    if (side == "black" || side == "b" || side == "white" || side == "w") {
      caption.turn_sign.reset();
      caption.turn = side[0] == 'b' ? Side::Black : Side::White;
    } else if (side == "x" || side == "o") {
      caption.turn_sign = side == "x" ? Symbol::X : Symbol::O;
    } else {
      return false;
    }
    return true;
  });
}

/// As in "Puzzle 3 White to move and win in five". The first such words count, unless a clause
/// says nothing else.
void find_turn(std::string_view clause, Caption& caption) {
  const std::string words = fmt::format(" {} ", clause);
  for (const std::string_view verb : {" to move", " to play", " to win", "'s turn"}) {
    const std::size_t end = words.find(std::string(verb) + ' ');
    if (end == std::string::npos || end == 0 || caption.turn || caption.turn_sign) continue;
    const std::size_t start = words.rfind(' ', end - 1) + 1;
    read_turn(words.substr(start, end - start + verb.size()), caption);
  }
  for (const auto& [name, side] : kFirstToPlay) {
    if (!caption.turn && words.find(name) != std::string::npos) caption.turn = side;
  }
}

/// "renju", "rule renju" or "renju 15x15"
bool read_rule(std::string_view clause, RuleClues& clues) {
  constexpr std::string_view kKey = "rule ";
  if (clause.starts_with(kKey)) clause.remove_prefix(kKey.size());
  const std::size_t last_word = clause.rfind(' ') + 1;
  const auto size = parse_size(clause.substr(last_word));
  const bool has_size = size && clause.find('x', last_word) != std::string_view::npos;
  const std::string_view name = has_size ? trimmed(clause.substr(0, last_word)) : clause;
  const auto rule = parse_integer(name) ? std::nullopt : rule_called(name);
  if (!rule && !name.empty()) return false;
  if (rule) clues.rule = rule;
  if (has_size) clues.size = *size;
  return true;
}

bool read_clause(std::string_view clause, Caption& caption) {
  constexpr std::string_view kInARow = " in a row";
  if (clause == "x is black and o is white" || clause == "o is black and x is white") {
    caption.black_sign = clause[0] == 'x' ? Symbol::X : Symbol::O;
    return true;
  }
  if (clause.ends_with(kInARow)) {
    const auto connect = parse_integer(clause.substr(0, clause.size() - kInARow.size()));
    if (connect) caption.clues.connect = connect;
    return connect.has_value();
  }
  // The stones tell these again.
  constexpr auto kOutcomes =
      std::to_array<std::string_view>({"draw", "black won", "white won", "x won", "o won"});
  return std::ranges::count(kOutcomes, clause) > 0 || read_turn(clause, caption) ||
         read_rule(clause, caption.clues);
}

/// A colon is part of a phrase, as in "Turn: white", or ends a label, as in "Puzzle 3: Renju".
bool read_labeled(std::string clause, Caption& caption) {
  const std::size_t label = clause.rfind(':') + 1;
  std::ranges::replace(clause, ':', ' ');
  const std::string words = as_one_line(clause);
  if (read_clause(words, caption)) return true;
  if (label > 0) read_rule(as_one_line(clause.substr(label)), caption.clues);
  find_turn(words, caption);
  return false;
}

}  // namespace

bool Caption::read(std::string_view line) {
  std::string text;
  utf8::for_each(line, [&](char32_t code, std::string_view bytes) {
    const bool is_gap = std::u32string_view(U"\u00A0=\"*_").find(code) != std::u32string_view::npos;
    text += is_gap ? " " : lowercase(code == U'’' ? "'" : bytes);
  });
  bool is_understood = true;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t end = std::min(rest.find_first_of(".,;!()"), rest.size());
    is_understood = read_labeled(std::string(rest.substr(0, end)), *this) && is_understood;
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return is_understood;
}

}  // namespace stonelens::formats::diagram
