#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/board.hpp"

/// The lines that a drawn board is made of.
namespace stonelens::formats::diagram {

struct Row {
  std::string_view text;
  int line = 0;  ///< Of the text.
  std::optional<int> number;
  /// X is Black here, whoever starts.
  std::vector<Cell> cells;
  /// It has a stone, a dot, a number or boxes. Any other row may be a border.
  bool is_certain = false;
  /// Its cells stand between bars or commas.
  bool is_boxed = false;
  bool has_dashes = false;
  bool is_only_bars = false;
};

/// Empty if the line has a character that no diagram has.
std::optional<Row> read_row(std::string_view line);
/// For a line that is nearly a row of this width: the character that spoils it.
std::optional<std::string_view> flaw_in(std::string_view line, std::size_t width);

/// The letters or numbers above or below the columns.
struct Ruler {
  std::string_view text;
  int columns = 0;
  bool starts_at_edge = true;
  bool skips_i = false;
};

std::optional<Ruler> read_ruler(std::string_view text);

}  // namespace stonelens::formats::diagram
