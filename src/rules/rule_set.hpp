#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/board.hpp"

namespace stonelens {

enum class Rule : std::uint8_t { TicTacToe, Casual, Freestyle, Standard, Renju, Caro, CaroExact };

/// Which definition of Black's forbidden moves applies.
enum class FoulRule : std::uint8_t { None, Casual, Renju };

struct RuleTraits {
  Rule rule;
  std::string_view name;  ///< On the command line and in files.
  /// In English, as files have it. Show this and the summary through `Message{title}.text()`.
  std::string_view title;
  std::string_view summary;
  PerSide<bool> overline_wins;
  bool blocked_five_wins;  ///< With opposing stones at both ends.
  FoulRule fouls;
};

std::span<const RuleTraits> all_rules();
const RuleTraits& traits(Rule rule);
Result<Rule> parse_rule(std::string_view name);

inline constexpr int kFive = 5;
inline constexpr int kMinConnect = 2;

struct RuleSet {
  Rule rule = Rule::Freestyle;
  Size size;
  int connect = kFive;  ///< The winning length.

  bool has_fouls() const { return traits(rule).fouls != FoulRule::None; }
  bool is_tic_tac_toe() const { return rule == Rule::TicTacToe; }

  friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

inline constexpr RuleSet kTicTacToe = {Rule::TicTacToe, {3, 3}, 3};

/// Fills in the rule's usual size and winning length, and refuses an impossible combination by
/// saying what would work.
Result<RuleSet> make_rule_set(Rule rule, std::optional<Size> size = {},
                              std::optional<int> connect = {});

/// In the present language: "Renju 15x15", "Freestyle 7x6, 4 in a row", "Tic-tac-toe 3x3"
std::string to_string(const RuleSet& rules);

}  // namespace stonelens
