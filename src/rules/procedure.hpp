#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "rules/rule_set.hpp"

namespace stonelens {

/// A way to open a tournament game, which decides who places which stone and who keeps which color.
struct Procedure {
  struct Step {
    enum class Kind : std::uint8_t {
      Stone,    ///< A stone, by whoever holds its color.
      Swap,     ///< Whoever did not place the last stone may exchange colors.
      Declare,  ///< Whoever placed the last stone says how many fifth moves will be offered.
      Offer,    ///< Black shows different fifth moves.
      Pick,     ///< White plays one of them.
    };

    Kind kind = Kind::Stone;
    int square = 0;           ///< The side of the central square for the stone, or 0 for anywhere.
    bool is_outside = false;  ///< The stone must keep out of that square.
    bool keeps_seat = false;  ///< Whoever acted last places this stone too.
    bool has_branch = false;  ///< This swap has a third choice.
    int count = 0;            ///< The most that may be declared, or the offers if none is declared.
  };

  std::string_view name;
  std::string_view summary;  ///< Show it through `Message{summary}.text()`.
  bool is_for_renju = false;
  std::span<const Step> steps;
  /// What takes the place of the remaining steps after the third choice.
  std::span<const Step> branch;

  /// Whether it is played under these rules, and the board has room for it.
  bool suits(const RuleSet& rules) const;
};

std::span<const Procedure> all_procedures();
/// Null if none has the name. Case, spaces and hyphens do not matter.
const Procedure* find_procedure(std::string_view name);

const Procedure& swap2_procedure();
const Procedure& soosyrv_procedure();

}  // namespace stonelens
