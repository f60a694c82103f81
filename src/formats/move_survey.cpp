#include "formats/move_survey.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/ascii.hpp"
#include "formats/move_words.hpp"

namespace stonelens::formats {
namespace {

void note_point(Survey& survey, std::string_view point) {
  const int column = letter_index(point[0]);
  const int row = parse_integer(point.substr(1)).value_or(0);
  ++survey.points;
  survey.has_column_i = survey.has_column_i || column == letter_index('i');
  // A row that no board has is a mistake, and says nothing of this board.
  if (row > kMaxSide) return;
  survey.extent = {std::max(survey.extent.width, column + 1), std::max(survey.extent.height, row)};
}

/// Ordinary words are letters too, so only what fits the usual board counts as points.
bool could_be_letter_pairs(std::string_view letters) {
  return letters.size() % 2 == 0 && std::ranges::all_of(letters, [](char letter) {
           return letter_index(letter) < Size{}.width;
         });
}

}  // namespace

Survey survey_of(std::string_view text, const std::stop_token& stop) {
  Survey survey;
  std::size_t on_line = 0;
  WordScanner scanner(text);
  for (auto word = scanner.next(); word && !stop.stop_requested(); word = scanner.next()) {
    if (word->starts_line) {
      ++survey.lines;
      on_line = 0;
    }
    const bool is_pairs = word->kind == WordKind::Letters && could_be_letter_pairs(word->text);
    const std::size_t pairs = is_pairs ? word->text.size() / 2 : 0;
    survey.letter_pairs += pairs;
    on_line += word->is_move() ? 1 : pairs;
    survey.longest_line = std::max(survey.longest_line, on_line);
    switch (word->kind) {
      case WordKind::Point: note_point(survey, word->text); break;
      case WordKind::Cell: ++survey.cells; break;
      case WordKind::Pass: break;
      case WordKind::Number: survey.has_numbers = true; break;
      case WordKind::Winner: survey.has_winners = true; break;
      case WordKind::Letters:
      case WordKind::Unknown: survey.has_other_words = survey.has_other_words || !is_pairs;
    }
  }
  return survey;
}

}  // namespace stonelens::formats
