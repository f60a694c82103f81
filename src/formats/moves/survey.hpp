#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "formats/input.hpp"
#include "formats/moves/words.hpp"

namespace stonelens::formats::moves {

enum class Layout : std::uint8_t {
  UntilHeading,
  Numbered,  ///< A game goes on until the move numbers start again.
  GamePerLine,
};

/// What can be told only from a whole move list.
struct Survey {
  Dialect dialect;
  bool is_letter_pairs = false;
  Size extent = {0, 0};
  std::size_t points = 0;
  std::size_t cells = 0;
  /// Those that have moves.
  std::size_t lines = 0;
  std::size_t longest_line = 0;
  std::size_t numbers = 0;
  /// Each number starts a line, and is that line's.
  bool numbers_count_lines = true;
  std::size_t sides = 0;
  bool has_side_with_colon = false;
  bool has_column_i = false;
  bool has_tags = false;
  /// What the tags say.
  std::string_view rule;
  std::string_view size;

  bool lacks_column_i() const {
    return !has_column_i && extent.width == Size{}.width + 1 && extent.height <= Size{}.height;
  }
  /// "Black" and "White" stand before each move, and are not winners.
  bool names_movers() const {
    return sides > 0 && (has_side_with_colon || sides > lines || longest_line == 1);
  }
  bool names_winners() const { return sides > 0 && !names_movers(); }
  Layout layout() const;
};

/// Whether the text is nothing but SGF points.
bool is_letter_pairs(std::string_view text);
Result<Survey> survey_of(const Input& input);

}  // namespace stonelens::formats::moves
