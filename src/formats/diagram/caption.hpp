#pragma once

#include <optional>
#include <string_view>

#include "formats/rule_choice.hpp"

namespace stonelens::formats::diagram {

/// What the words around a diagram say, such as "Renju 15x15, White to move."
struct Caption {
  RuleClues clues;
  /// The side to move, by its color or by its sign.
  std::optional<Side> turn;
  std::optional<Symbol> turn_sign;
  std::optional<Symbol> black_sign;

  /// Takes in what a line says. False if it says anything else too.
  bool read(std::string_view line);
};

}  // namespace stonelens::formats::diagram
