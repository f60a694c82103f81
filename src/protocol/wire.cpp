#include "protocol/wire.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"

namespace stonelens::protocol {
namespace {

constexpr std::size_t kLongestQuote = 160;

// The first code of a rule is the one that we send. 2 would be a continuous game, which no manager
// asks for any more, and Yixin-Board sends it for renju. 5 is the sum of renju and exactly five.
constexpr std::array<std::pair<int, Rule>, 7> kRuleCodes = {{{0, Rule::Freestyle},
                                                             {1, Rule::Standard},
                                                             {4, Rule::Renju},
                                                             {2, Rule::Renju},
                                                             {5, Rule::Renju},
                                                             {8, Rule::Caro},
                                                             {9, Rule::CaroExact}}};

}  // namespace

std::optional<std::string> LineCutter::add(char byte) {
  if (byte != '\n' && byte != '\r') {
    if (line_.size() < kLongestLine) line_ += byte;
    return std::nullopt;
  }
  std::string line(trimmed(line_));
  line_.clear();
  if (line.empty()) return std::nullopt;
  return line;
}

Words split_first(std::string_view line) {
  const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
  return {lowercase(line.substr(0, end)), trimmed(line.substr(end))};
}

std::vector<std::int64_t> numbers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(", \t"), text.size());
    if (end > 0) {
      const auto number = parse_integer<std::int64_t>(text.substr(0, end));
      if (!number) return {};
      numbers.push_back(*number);
    }
    text.remove_prefix(std::max<std::size_t>(end, 1));
  }
  return numbers;
}

std::string to_wire(Point point) {
  return fmt::format("{},{}", int{point.x}, int{point.y});
}

std::optional<Point> point_on(Size size, std::int64_t x, std::int64_t y) {
  if (x < 0 || y < 0 || x >= size.width || y >= size.height) return std::nullopt;
  return Point(static_cast<int>(x), static_cast<int>(y));
}

std::optional<Point> point_on(Size size, std::string_view text) {
  const auto numbers = numbers_in(text);
  return numbers.size() == 2 ? point_on(size, numbers[0], numbers[1]) : std::nullopt;
}

Result<int> rule_code(const RuleSet& rules) {
  for (const auto& [code, rule] : kRuleCodes) {
    if (rule == rules.rule && rules.connect == kFive) return code;
  }
  return fail(
      tr("the Gomocup protocol has only five in a row under freestyle, standard, renju and caro"));
}

Result<int> bot_rule_code(const RuleSet& rules) {
  auto code = rule_code({.rule = rules.is_tic_tac_toe() ? Rule::Freestyle : rules.rule});
  if (code) return code;
  return fail(tr("the Gomocup protocol has no rule {rule}; choose freestyle or renju",
                 "rule"_a = traits(rules.rule).name));
}

std::optional<Rule> rule_with_code(std::int64_t code) {
  for (const auto& [known, rule] : kRuleCodes) {
    if (known == code) return rule;
  }
  return std::nullopt;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty() && result.size() < kLongestQuote) {
    const utf8::Character character = utf8::first(text);
    const char32_t code = character.valid ? character.code : utf8::kReplacement;
    utf8::append(result, utf8::is_control(code) ? U' ' : code);
    text.remove_prefix(character.length);
  }
  return std::string(trimmed(result)) + (text.empty() ? "" : "...");
}

}  // namespace stonelens::protocol
