#include "formats/move_list.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/ascii.hpp"
#include "formats/move_survey.hpp"
#include "formats/move_words.hpp"
#include "formats/rule_choice.hpp"
#include "formats/text_input.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats {
namespace {

enum class Spelling : std::uint8_t {
  Usual,
  WithoutI,     ///< As on a Go board, `j` is the ninth column.
  LetterPairs,  ///< SGF points.
};

/// One game so far, which knows the points that are taken.
class Line {
 public:
  Line(Size size, Side first, Spelling spelling)
      : board_(size), turn_(first), spelling_(spelling) {}

  const std::vector<Move>& moves() const { return moves_; }

  Result<void> play(const Word& word) {
    if (word.kind == WordKind::Pass) return add(std::nullopt);
    if (word.kind != WordKind::Letters || spelling_ != Spelling::LetterPairs) return place(word);
    for (std::size_t at = 0; at < word.text.size(); at += 2) {
      if (auto placed = place({word.text.substr(at, 2), word.kind}); !placed) return placed;
    }
    return {};
  }

 private:
  Result<Point> point_of(const Word& word) const {
    const Size size = board_.size();
    std::string name(word.text);
    if (word.kind == WordKind::Letters && spelling_ == Spelling::LetterPairs) {
      const Point point(letter_index(name[0]), letter_index(name[1]));
      if (size.contains(point)) return point;
      return fail(fmt::format("{} is off the {}x{} board", name, size.width, size.height));
    }
    if (!word.is_move() || (word.kind == WordKind::Cell && size != kTicTacToe.size)) {
      return fail(
          fmt::format("{} is not a point; write a column letter and a row number, such as {}{}",
                      excerpt(name), to_string(size.center(), size),
                      size == kTicTacToe.size ? ", or a cell from 1 to 9" : ""));
    }
    if (spelling_ == Spelling::WithoutI && letter_index(name[0]) > letter_index('i')) --name[0];
    return parse_point(name, size);
  }

  Result<void> place(const Word& word) {
    const auto point = point_of(word);
    if (!point) return fail(fmt::format("move {}: {}", moves_.size() + 1, point.error().message));
    if (!board_.is_empty(*point)) {
      const auto earlier = std::ranges::find(moves_, std::optional(*point), &Move::point);
      return fail(fmt::format("move {}: {} is already occupied, by move {}", moves_.size() + 1,
                              word.text, earlier - moves_.begin() + 1));
    }
    board_.set(*point, stone_of(turn_));
    return add(*point);
  }

  Result<void> add(std::optional<Point> point) {
    moves_.push_back({std::exchange(turn_, opponent(turn_)), point});
    return {};
  }

  Board board_;
  Side turn_;
  Spelling spelling_;
  std::vector<Move> moves_;
};

/// "1 5 9." must not pass for two moves and a move number.
bool is_dangling_number(const Word& word, WordScanner rest) {
  return word.kind == WordKind::Number && !rest.next();
}

std::string dangling_number_message(const Word& word) {
  return fmt::format("{} is a move number, but no move follows it", excerpt(word.text));
}

class ListReader {
 public:
  ListReader(TextInput& input, const RuleSet& rules, Spelling spelling, Layout layout)
      : input_(input),
        header_{.rules = rules},
        spelling_(spelling),
        layout_(layout),
        line_(new_line()) {}

  Result<void> read_games() {
    WordScanner scanner(input_.text());
    while (const auto word = scanner.next()) {
      if (is_dangling_number(*word, scanner)) {
        return input_.fail_at(word->text, dangling_number_message(*word));
      }
      if (starts_game(*word)) {
        if (auto added = finish_game(); !added) return added;
      }
      if (auto taken = take(*word); !taken) return taken;
    }
    // Among many games one may be damaged, but half of the only game is no answer.
    if (games_ == 0 && damage_) return input_.fail_at(damage_->where, damage_->message);
    return finish_game();
  }

 private:
  struct Damage {
    std::string_view where;
    std::string message;
  };

  Line new_line() const { return {header_.rules.size, Side::Black, spelling_}; }

  static int number_of(const Word& word) {
    return parse_integer(word.text.substr(0, word.text.size() - 1)).value_or(0);
  }

  bool starts_game(const Word& word) const {
    if (!word.starts_line || last_word_.empty()) return false;
    if (layout_ != Layout::Numbered) return layout_ == Layout::GamePerLine;
    return word.kind == WordKind::Number && number_of(word) <= last_number_;
  }

  Result<void> take(const Word& word) {
    last_word_ = word.text;
    if (word.kind == WordKind::Number) {
      last_number_ = number_of(word);
    } else if (word.kind == WordKind::Winner) {
      const std::string winner = lowercase(word.text);
      if (winner != "unknown") header_.info.set(InfoField::Result, winner == "black" ? "B+" : "W+");
    } else if (!damage_) {
      const auto played = line_.play(word);
      if (!played) damage_ = {word.text, played.error().message};
      if (!played && !word.is_move()) return input_.fail_at(word.text, played.error().message);
      input_.count_items(1);
    }
    return input_.reach(word.text);
  }

  Result<void> finish_game() {
    ++games_;
    if (const auto damage = std::exchange(damage_, std::nullopt)) {
      input_.warn(damage->where,
                  fmt::format("{}; the rest of game {} is left out", damage->message, games_));
    }
    Study study{.header = header_};
    study.tree.reserve(line_.moves().size() + 1);
    NodeId node = NodeId::Root;
    for (const Move& move : line_.moves()) node = study.tree.add(node, move);
    header_.info = {};
    line_ = new_line();
    return input_.add_game(last_word_, std::move(study));
  }

  TextInput& input_;
  Header header_;
  Spelling spelling_;
  Layout layout_;
  Line line_;
  std::optional<Damage> damage_;
  std::string_view last_word_;
  int last_number_ = 0;
  std::size_t games_ = 0;
};

Spelling choose_spelling(const Survey& survey, TextInput& input) {
  if (survey.is_letter_pairs()) {
    input.guess("the moves have no row numbers; assuming pairs of letters, as in SGF");
    return Spelling::LetterPairs;
  }
  const ReadOptions& options = input.options();
  const Size expected = options.size.value_or(options.fallback.value_or(RuleSet{}).size);
  if (expected != Size{} || !survey.lacks_column_i()) return Spelling::Usual;
  input.guess("the moves use column p and never column i; assuming that the letters skip i");
  return Spelling::WithoutI;
}

RuleClues clues_of(const Survey& survey, Spelling spelling, const ReadOptions& options) {
  RuleClues clues{.extent = spelling == Spelling::Usual ? survey.extent : Size{}};
  const bool may_be_tic_tac_toe = options.rule.value_or(Rule::TicTacToe) == Rule::TicTacToe;
  if (survey.cells > 0 && survey.points == 0 && (may_be_tic_tac_toe || options.connect)) {
    clues.size = kTicTacToe.size;
  }
  return clues;
}

bool recognizes(std::string_view start) {
  const auto word = WordScanner(start).next();
  if (!word || word->kind == WordKind::Unknown) return false;
  return word->kind != WordKind::Letters || survey_of(start).is_letter_pairs();
}

Result<Reading> read(std::string_view bytes, const ReadOptions& options) {
  const auto decoded = decode(bytes, options.encoding);
  if (!decoded) return fail(decoded.error());
  TextInput input(*decoded, options);
  const Survey survey = survey_of(input.text(), options.stop);
  if (auto going = input.reach(input.text()); !going) return fail(going.error());
  if (survey.lines == 0) return input.fail_at(input.text(), "there are no moves");

  const Spelling spelling = choose_spelling(survey, input);
  const auto choice = choose_rules(clues_of(survey, spelling, options), options);
  if (!choice) return fail(choice.error());
  for (const std::string& guess : choice->guesses) input.guess(guess);
  if (survey.layout() == Layout::GamePerLine && !survey.has_winners) {
    input.guess(
        fmt::format("the moves are on {} lines; assuming that each is a game", survey.lines));
  }
  const auto done = ListReader(input, choice->rules, spelling, survey.layout()).read_games();
  if (!done) return fail(done.error());
  return std::move(input).finish();
}

}  // namespace

const Format kMoveListFormat = {.name = "moves",
                                .title = "Move list",
                                .extension = ".txt",
                                .recognizes = recognizes,
                                .read = read};

Result<std::vector<Move>> parse_moves(std::string_view text, const RuleSet& rules, Side first) {
  Line line(rules.size, first, Spelling::Usual);
  WordScanner scanner(text);
  while (const auto word = scanner.next()) {
    if (is_dangling_number(*word, scanner)) return fail(dangling_number_message(*word));
    if (word->kind == WordKind::Number) continue;
    if (const auto played = line.play(*word); !played) return fail(played.error());
  }
  return line.moves();
}

std::string write_moves(std::span<const Move> moves, Size size) {
  std::vector<std::string> words;
  std::optional<Side> last_side;
  for (const Move& move : moves) {
    if (std::exchange(last_side, move.side) == move.side) words.emplace_back("pass");
    words.push_back(to_string(move, size));
  }
  return joined(words, " ");
}

}  // namespace stonelens::formats
