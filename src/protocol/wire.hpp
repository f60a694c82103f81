#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/position.hpp"

/// The Gomocup protocol's lines, words and numbers, for both directions.
namespace stonelens::protocol {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

/// What `time_left` is when the game has no limit.
inline constexpr std::int64_t kUnlimitedTime = 2'147'483'647;
/// An extension of Rapfi's; the protocol itself has no pass.
inline constexpr std::string_view kPass = "-1,-1";

/// Whose stone a line of `BOARD` gives. The engine is the one to move.
enum class Owner : std::uint8_t { Engine = 1, Opponent = 2 };

/// Cuts bytes into lines at CR or LF. Blank lines are dropped, and so is the rest of a long one.
class LineCutter {
 public:
  static constexpr std::size_t kLongestLine = 4'096;

  /// The line that this byte ends, without the space around it.
  std::optional<std::string> add(char byte);

 private:
  std::string line_;
};

struct Words {
  std::string first;  ///< In lower case.
  std::string_view rest;
};

Words split_first(std::string_view line);

/// The numbers of a text such as "7,7,1" or "15 15"; none if it holds anything else.
std::vector<std::int64_t> numbers_in(std::string_view text);

/// "7,7"
std::string to_wire(Point point);
/// Empty unless the point is on the board.
std::optional<Point> point_on(Size size, std::int64_t x, std::int64_t y);
std::optional<Point> point_on(Size size, std::string_view text);

/// The value of `INFO rule`, or why the protocol cannot tell of this game.
Result<int> rule_code(const RuleSet& rules);
/// A bot is also told the winning length, by `INFO connect`.
Result<int> bot_rule_code(const RuleSet& rules);
std::optional<Rule> rule_with_code(std::int64_t code);

/// Short, valid UTF-8 without control characters, whatever the other program wrote.
std::string printable(std::string_view text);

}  // namespace stonelens::protocol
