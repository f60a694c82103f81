#include "formats/moves/survey.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/ascii.hpp"
#include "formats/moves/tags.hpp"

namespace stonelens::formats::moves {
namespace {

/// Enough of a text to tell how it is spelled.
constexpr std::size_t kSampleBytes = 1U << 16U;

/// Ordinary words are letters too, so only what fits the usual board counts as points.
bool could_be_letter_pairs(const Word& word) {
  return word.kind == WordKind::Letters && word.text.size() % 2 == 0 &&
         std::ranges::all_of(word.text,
                             [](char letter) { return letter_index(letter) < Size{}.width; });
}

bool fits_tic_tac_toe(std::string_view text) {
  WordScanner words(text.substr(0, kSampleBytes), {.has_headings = true});
  while (const auto word = words.next()) {
    if (word->kind != WordKind::Point) continue;
    const Size room = word->room();
    if (room.width > kTicTacToe.size.width || room.height > kTicTacToe.size.height) return false;
  }
  return true;
}

class Surveyor {
 public:
  explicit Surveyor(const Input& input) : input_(input) {
    survey_.is_letter_pairs = is_letter_pairs(input.text());
    survey_.dialect = {.has_cells = fits_tic_tac_toe(input.text()),
                       .has_headings = !survey_.is_letter_pairs};
  }

  Result<Survey> run() && {
    WordScanner words(input_.text(), survey_.dialect);
    while (const auto word = words.next()) {
      if (auto going = take(*word).and_then([&] { return input_.reach(input_.text()); }); !going)
        return fail(going.error());
    }
    return survey_;
  }

 private:
  Result<void> take(const Word& word) {
    if (word.starts_line) on_line_ = 0;
    const bool is_pairs = survey_.is_letter_pairs && word.kind == WordKind::Letters;
    if (word.is_move() || is_pairs) {
      survey_.lines += on_line_ == 0 ? 1 : 0;
      on_line_ += is_pairs ? word.text.size() / 2 : 1;
      survey_.longest_line = std::max(survey_.longest_line, on_line_);
    }
    switch (word.kind) {
      case WordKind::Point: take_point(word); break;
      case WordKind::Cell: ++survey_.cells; break;
      case WordKind::Number:
        ++survey_.numbers;
        survey_.numbers_count_lines = survey_.numbers_count_lines && word.starts_line &&
                                      std::cmp_equal(word.number(), survey_.lines + 1);
        break;
      case WordKind::Side:
        ++survey_.sides;
        survey_.has_side_with_colon =
            survey_.has_side_with_colon || text_behind(word).starts_with(':');
        break;
      case WordKind::Tag: return take_tag(*tag_in(word.text));
      default: break;
    }
    return {};
  }

  std::string_view text_behind(const Word& word) const {
    return input_.text().substr(word.text.data() + word.text.size() - input_.text().data());
  }

  void take_point(const Word& point) {
    const Size room = point.room();
    ++survey_.points;
    survey_.has_column_i = survey_.has_column_i || letter_index(point.text[0]) == letter_index('i');
    // A row that no board has is a mistake, and says nothing of this board.
    if (room.height > kMaxSide) return;
    survey_.extent = {std::max(survey_.extent.width, room.width),
                      std::max(survey_.extent.height, room.height)};
  }

  Result<void> take_tag(const Tag& tag) {
    survey_.has_tags = true;
    if (tag.value.empty() || (!tag.is_size() && tag.field() != InfoField::RuleName)) return {};
    std::string_view& known = tag.is_size() ? survey_.size : survey_.rule;
    if (known.empty()) known = tag.value;
    if (lowercase(known) == lowercase(tag.value)) return {};
    return input_.fail_at(tag.value,
                          tr("{text} differs from {earlier} above; all games of a move list have "
                             "one rule and one board",
                             "text"_a = excerpt(tag.value), "earlier"_a = excerpt(known)));
  }

  const Input& input_;
  Survey survey_;
  std::size_t on_line_ = 0;
};

}  // namespace

Layout Survey::layout() const {
  const bool has_long_lines = lines > 1 && longest_line > 2;
  if (names_winners() || (has_long_lines && numbers == lines && numbers_count_lines))
    return Layout::GamePerLine;
  if (numbers > 0) return Layout::Numbered;
  return has_long_lines && !has_tags && !names_movers() ? Layout::GamePerLine
                                                        : Layout::UntilHeading;
}

bool is_letter_pairs(std::string_view text) {
  std::size_t letters = 0;
  WordScanner words(text, {});
  for (auto word = words.next(); word && letters < kSampleBytes; word = words.next()) {
    if (word->kind == WordKind::Number || word->kind == WordKind::Pass) continue;
    if (!could_be_letter_pairs(*word)) return false;
    letters += word->text.size();
  }
  return letters > 2;
}

Result<Survey> survey_of(const Input& input) {
  return Surveyor(input).run();
}

}  // namespace stonelens::formats::moves
