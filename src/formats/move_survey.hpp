#pragma once

#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string_view>

#include "rules/geometry.hpp"

namespace stonelens::formats {

enum class Layout : std::uint8_t {
  OneGame,
  Numbered,  ///< A game goes on until the move numbers start again.
  GamePerLine,
};

/// What can be told only from a whole move list.
struct Survey {
  Size extent = {0, 0};
  std::size_t points = 0;
  std::size_t cells = 0;
  std::size_t letter_pairs = 0;
  std::size_t lines = 0;
  std::size_t longest_line = 0;
  bool has_column_i = false;
  bool has_numbers = false;
  bool has_winners = false;
  bool has_other_words = false;

  bool is_letter_pairs() const {
    return letter_pairs > 1 && points + cells == 0 && !has_other_words;
  }
  bool lacks_column_i() const {
    return !has_column_i && extent.width == Size{}.width + 1 && extent.height <= Size{}.height;
  }
  Layout layout() const {
    if (has_winners) return Layout::GamePerLine;
    if (has_numbers) return Layout::Numbered;
    return lines == 1 || longest_line <= 2 ? Layout::OneGame : Layout::GamePerLine;
  }
};

Survey survey_of(std::string_view text, const std::stop_token& stop = {});

}  // namespace stonelens::formats
