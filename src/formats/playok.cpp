// The records of PlayOK: tags, and then numbered turns in which the players also choose colors.

#include <set>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/dates.hpp"
#include "formats/lines.hpp"
#include "formats/moves/spelling.hpp"
#include "formats/moves/tags.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats::playok {
namespace {

using moves::Word;
using moves::WordKind;
using moves::WordScanner;

constexpr int kFreeOpening = 60;
constexpr int kSwap2 = 61;
/// The stones on the board when the second player chooses a color, and when the first does.
constexpr std::size_t kSecondChooses = 3;
constexpr std::size_t kFirstChooses = 5;

/// The kind of game and the board's side. Empty for another tag, or for the site's other games.
std::vector<int> game_type(const moves::Tag& tag) {
  std::vector<int> type = integers_in(tag.key == "gametype" ? tag.value : "");
  if (type.size() != 2 || (type[0] != kFreeOpening && type[0] != kSwap2)) type.clear();
  return type;
}

/// "1. h8 i9 2. j8 white 3."
bool opens_with_swap2(WordScanner words) {
  std::size_t stones = 0;
  auto word = words.next();
  for (; word && (word->kind == WordKind::Number || word->kind == WordKind::Point);
       word = words.next()) {
    if (word->kind == WordKind::Point) ++stones;
  }
  if (!word || word->kind != WordKind::Side) return false;
  const auto next = words.next();
  return (stones == kSecondChooses || stones == kFirstChooses) &&
         (!next || next->kind == WordKind::Number || next->is_move());
}

bool starts_moves(std::string_view line) {
  WordScanner words(line, {});
  const auto first = words.next();
  const auto second = words.next();
  return second && first->kind == WordKind::Number && first->number() == 1 && second->is_move();
}

bool is_record(std::string_view start) {
  for (LineScanner lines(start); !lines.done(); lines.advance()) {
    const std::string_view line = lines.line();
    if (const auto tag = moves::tag_in(line); tag && !game_type(*tag).empty()) return true;
    if (starts_moves(line)) return opens_with_swap2({start.substr(line.data() - start.data()), {}});
  }
  return false;
}

/// The tags and the result call the first player Black, whichever color that player takes.
void exchange_colors(GameInfo& info) {
  using enum InfoField;
  info.exchange_players();
  if (info[Result] == "B+" || info[Result] == "W+")
    info.set(Result, info[Result] == "B+" ? "W+" : "B+");
}

class RecordReader {
 public:
  RecordReader(LineScanner& lines, Input& input) : lines_(lines), input_(input) {}

  Result<void> read() {
    const std::string_view start = lines_.line();
    for (; !lines_.done() && !starts_moves(lines_.line()) && take_heading(lines_.line());
         lines_.advance()) {
      if (auto going = input_.reach(lines_.line()); !going) return going;
    }
    if (lines_.done() && keys_.empty() && input_.has_games()) {
      warn_of_skipped(input_, start);
      return {};
    }
    const auto rules = input_.rules_from(clues_);
    if (!rules) return input_.fail_at(start, rules.error().message);
    MoveLine line(rules->size);
    while (!lines_.done() && !has_ended_ && !starts_next_game(lines_.line())) {
      if (auto going = input_.reach(lines_.line()); !going) return going;
      WordScanner words(lines_.take(), {});
      while (const auto word = words.next()) take(*word, line);
    }
    if (second_is_black_) exchange_colors(info_);
    info_.set(InfoField::Comment, std::move(remarks_));
    return add_game(input_, start, {.rules = *rules, .info = std::move(info_)}, line);
  }

 private:
  bool starts_next_game(std::string_view line) const {
    return moves::tag_in(line) || (turn_ > 0 && starts_moves(line));
  }

  /// False for a line that ends the headings: moves, a result, or a tag of the next game.
  bool take_heading(std::string_view line) {
    const auto tag = moves::tag_in(line);
    if (!tag) {
      if (!keys_.empty()) return false;
      info_[InfoField::Name].empty() ? keep_title(line, info_, input_)
                                     : append_line(remarks_, line);
      return true;
    }
    if (!keys_.insert(tag->key).second) return false;
    if (const std::vector<int> type = game_type(*tag); !type.empty()) {
      clues_.size = Size{type[1], type[1]};
      if (type[0] == kSwap2) info_.set(InfoField::RuleName, "Swap2");
    } else if (const auto field = tag->field(); !field || field == InfoField::RuleName) {
      append_line(remarks_, line);
    } else if (field == InfoField::Result) {
      take_result(tag->value);
    } else if (tag->value != "?" && tag->value != "-") {
      info_.set(*field, field == InfoField::Date ? iso_date(tag->value) : std::string(tag->value));
    }
    return true;
  }

  void take_result(std::string_view text) {
    const std::string_view result = moves::result_called(text).value_or(text);
    if (!result.empty()) info_.set(InfoField::Result, std::string(result));
  }

  /// The "--" of a turn without a stone is no word, and no pass either.
  void take(const Word& word, MoveLine& line) {
    if (word.kind == WordKind::Result && !has_ended_) {
      take_result(word.text);
      has_ended_ = true;
    } else if (!is_cut_) {
      const Result<void> played = play(word, line);
      is_cut_ = !played;
      if (is_cut_) warn_of_cut(input_, word.text, played.error());
    }
  }

  Result<void> play(const Word& word, MoveLine& line) {
    const std::size_t stones = line.moves().size();
    if (has_ended_)
      return line.refuse(tr("{text} follows the result", "text"_a = excerpt(word.text)));
    if (word.kind == WordKind::Number) {
      if (word.number() == ++turn_) return {};
      return line.refuse(tr("{text} stands where turn {number} should",
                            "text"_a = excerpt(word.text), "number"_a = turn_));
    }
    if (word.kind != WordKind::Side || (stones != kSecondChooses && stones != kFirstChooses))
      return moves::play(word, moves::Spelling::Usual, line);
    second_is_black_ = (stones == kSecondChooses) == lowercase(word.text).starts_with('b');
    info_.set(InfoField::RuleName, "Swap2");
    info_.set(InfoField::Swaps,
              std::string(stones == kFirstChooses ? "+" : "") + (second_is_black_ ? 'R' : '-'));
    return {};
  }

  LineScanner& lines_;
  Input& input_;
  RuleClues clues_{.rule = Rule::Standard};
  GameInfo info_;
  std::string remarks_;
  std::set<std::string> keys_;
  int turn_ = 0;
  bool second_is_black_ = false;
  bool is_cut_ = false;
  bool has_ended_ = false;
};

Result<void> read_records(Input& input) {
  LineScanner lines(input.text());
  if (lines.done()) return input.fail_at(input.text(), tr("there are no moves"));
  while (!lines.done()) {
    if (auto added = RecordReader(lines, input).read(); !added) return added;
  }
  return {};
}

}  // namespace
}  // namespace stonelens::formats::playok

namespace stonelens::formats {

const Format kPlayOkFormat = {.name = "playok",
                              .title = msg("PlayOK record").english,
                              .extension = ".txt",
                              .recognizes = playok::is_record,
                              .read = read_as_text<playok::read_records>};

}  // namespace stonelens::formats
