#include "formats/move_list.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/alternation.hpp"
#include "formats/moves/list_reader.hpp"
#include "formats/registry.hpp"
#include "formats/rule_names.hpp"
#include "rules/notation.hpp"

namespace stonelens::formats {
namespace {

using moves::Spelling;
using moves::Survey;
using moves::WordKind;
using moves::WordScanner;

Spelling choose_spelling(const Survey& survey, std::optional<Size> stated, Input& input) {
  if (survey.is_letter_pairs) {
    input.guess(tr("the moves have no row numbers; assuming pairs of letters, as in SGF"));
    return Spelling::LetterPairs;
  }
  const ReadOptions& options = input.options();
  const Size expected =
      options.size.value_or(stated.value_or(options.fallback.value_or(RuleSet{}).size));
  if (expected != Size{} || !survey.lacks_column_i()) return Spelling::Usual;
  input.guess(tr("the moves use column p and never column i; assuming that the letters skip i"));
  return Spelling::WithoutI;
}

Result<RuleClues> move_list_clues(const Survey& survey, const Input& input) {
  RuleClues clues = clues_from_names(survey.rule, "");
  const ReadOptions& options = input.options();
  const bool may_be_tic_tac_toe = options.rule.value_or(Rule::TicTacToe) == Rule::TicTacToe;
  if (!survey.size.empty()) {
    const auto size = parse_size(survey.size);
    if (!size)
      return input.fail_at(survey.size, tr("{text} is not a size; write it as 15 or 20x15",
                                           "text"_a = excerpt(survey.size)));
    clues.size = *size;
  } else if (survey.cells > 0 && survey.points == 0 && (may_be_tic_tac_toe || options.connect)) {
    clues.size = kTicTacToe.size;
  }
  return clues;
}

bool is_move_list(std::string_view start) {
  if (start.find('\0') != std::string_view::npos) return false;
  WordScanner words(start, {.has_headings = true});
  auto word = words.next();
  while (word && (word->is_heading() || word->kind == WordKind::Comment)) word = words.next();
  // Any line that is no heading starts with a move, or has a run of them.
  return (word && word->kind != WordKind::Result) || moves::is_letter_pairs(start);
}

Result<void> read_move_lists(Input& input) {
  const auto survey = moves::survey_of(input);
  if (!survey) return fail(survey.error());
  if (survey->lines == 0)
    return input.fail_at(input.text(),
                         tr("there are no moves, such as \"h8 i9\", and there is no diagram"));
  auto clues = move_list_clues(*survey, input);
  if (!clues) return fail(clues.error());
  const Spelling spelling = choose_spelling(*survey, clues->size, input);
  clues->extent = spelling == Spelling::Usual ? survey->extent : Size{};
  const auto rules = input.rules_from(*clues);
  if (!rules) return fail(rules.error());
  if (survey->layout() == moves::Layout::GamePerLine && !survey->names_winners()) {
    input.guess(trn("the moves are on {n} line; assuming that each is a game",
                    "the moves are on {n} lines; assuming that each is a game",
                    static_cast<std::int64_t>(survey->lines)));
  }
  return moves::read_list(input, *survey, *rules, spelling);
}

/// Cell numbers tell a reader that the game is tic-tac-toe.
std::string cells_of(const std::vector<Move>& line) {
  std::vector<std::string> words;
  words.reserve(line.size());
  for (const Move& move : line)
    words.push_back(move.point ? std::to_string(cell_number(*move.point)) : "pass");
  return joined(words, " ");
}

/// The main line of every game that has moves and the first one's board.
Result<Writing> write_move_list(Games games) {
  if (games.empty()) return fail(tr("there is no game to write"));
  const RuleSet& first = games.front()->header.rules;
  const bool has_cells = first.is_tic_tac_toe();
  Losses losses;
  std::vector<std::string> lines;
  std::size_t longest = 0;
  for (const Study* game : games) {
    Losses with_game = losses;
    const auto fitted = alternate(*game, {.has_passes = true}, with_game);
    if (!fitted && games.size() == 1) return fail(fitted.error());
    const std::vector<Move> line = fitted ? main_line(fitted->tree) : std::vector<Move>();
    if (line.empty() || game->header.rules.size != first.size) {
      ++losses.games;
      continue;
    }
    losses = std::move(with_game);
    losses.add_annotations(game->tree);
    losses.add_header(game->header, has_cells ? kTicTacToe : RuleSet{});
    lines.push_back(has_cells ? cells_of(line) : write_moves(line, first.size));
    longest = std::max(longest, line.size());
  }
  if (lines.empty()) return fail(tr("there are no moves to write"));
  // Without their numbers, such short lines would be taken for one game.
  const std::string start = lines.size() > 1 && longest <= 2 ? "1. " : "";
  return Writing{start + joined(lines, "\n" + start) + "\n", losses.in_words()};
}

}  // namespace

const Format kMoveListFormat = {.name = "moves",
                                .title = msg("Move list").english,
                                .extension = ".txt",
                                .write = write_move_list,
                                .recognizes = is_move_list,
                                .read = read_as_text<read_move_lists>};

Result<std::vector<Move>> parse_moves(std::string_view text, const RuleSet& rules, Side first) {
  MoveLine line(rules.size, first);
  WordScanner words(text, {.has_cells = rules.size == kTicTacToe.size});
  while (const auto word = words.next()) {
    if (const auto checked = moves::check_number_has_move(*word, words); !checked)
      return fail(checked.error());
    if (word->kind == WordKind::Number || word->kind == WordKind::Result) continue;
    if (const auto played = moves::play(*word, Spelling::Usual, line); !played)
      return fail(played.error());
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
