#pragma once

#include <map>
#include <string>
#include <string_view>

#include "formats/format.hpp"

/// Positions, drawn with characters such as X, O and dots.
namespace stonelens::formats::diagram {

/// "Freestyle 7x6, 4 in a row". It is read back, and so always in English.
std::string caption_of(const RuleSet& rules);

/// The board with its row numbers and column names. `signs` are in the order of `Cell`, and
/// `others` take their place on some points.
std::string draw_rows(const Board& board, std::string_view signs,
                      const std::map<Point, char>& others = {});

/// Draws the position at the first game's cursor.
Result<Writing> write(Games games);

}  // namespace stonelens::formats::diagram
