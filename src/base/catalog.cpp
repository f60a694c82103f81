#include "base/catalog.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens {
namespace {

/// Evaluates the C expression of a catalog's `Plural-Forms`.
struct PluralRule {
  using Number = std::uint64_t;

  struct Operator {
    std::string_view sign;
    int precedence;
    Number (*apply)(Number, Number);
  };

  template <class Operation>
  static Number call(Number a, Number b) {
    return static_cast<Number>(Operation()(a, b));
  }

  std::string_view rest;
  Number n;

  bool take(std::string_view token) {
    rest = trimmed(rest);
    if (!rest.starts_with(token)) return false;
    rest.remove_prefix(token.size());
    return true;
  }

  Number operand() {
    if (take("n")) return n;
    if (take("(")) {
      const Number inner = choice();
      take(")");
      return inner;
    }
    Number number = 0;
    const char* begin = std::to_address(rest.begin());
    rest.remove_prefix(std::from_chars(begin, begin + rest.size(), number).ptr - begin);
    return number;
  }

  Number binary(int least) {
    static constexpr auto kOperators =
        std::to_array<Operator>({{"||", 1, call<std::logical_or<>>},
                                 {"&&", 2, call<std::logical_and<>>},
                                 {"==", 3, call<std::equal_to<>>},
                                 {"!=", 3, call<std::not_equal_to<>>},
                                 {"<=", 4, call<std::less_equal<>>},
                                 {">=", 4, call<std::greater_equal<>>},
                                 {"<", 4, call<std::less<>>},
                                 {">", 4, call<std::greater<>>},
                                 {"%", 5, [](Number a, Number b) { return b == 0 ? 0 : a % b; }}});
    for (Number value = operand();;) {
      const auto next = std::ranges::find_if(kOperators, [&](const Operator& each) {
        return each.precedence >= least && take(each.sign);
      });
      if (next == kOperators.end()) return value;
      value = next->apply(value, binary(next->precedence + 1));
    }
  }

  Number choice() {
    const Number condition = binary(1);
    if (!take("?")) return condition;
    const Number yes = choice();
    take(":");
    const Number no = choice();
    return condition != 0 ? yes : no;
  }
};

}  // namespace

Result<Catalog> Catalog::read(std::string_view bytes) {
  constexpr std::size_t kMagic = 0x950412de;
  bool is_whole = true;
  const auto slice = [&](std::size_t start, std::size_t length) {
    is_whole = is_whole && start <= bytes.size() && length <= bytes.size() - start;
    return is_whole ? bytes.substr(start, length) : std::string_view();
  };
  const auto word = [&](std::size_t at) {
    std::size_t value = 0;
    for (const char byte : std::views::reverse(slice(at, 4)))
      value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
  };
  // The header has the count and the places of two tables, whose rows are a length and a place.
  const auto text = [&](std::size_t table, std::size_t row) {
    return slice(word(word(table) + (8 * row) + 4), word(word(table) + (8 * row)));
  };

  if (word(0) != kMagic) return fail(tr("this is not a compiled gettext catalog"));
  Catalog catalog;
  for (std::size_t row = 0; is_whole && row < word(8); ++row) {
    const std::string_view key = text(12, row);
    auto& forms = catalog.forms_[std::string(key.substr(0, key.find('\0')))];
    for (const auto form : std::views::split(text(16, row), '\0'))
      forms.emplace_back(form.begin(), form.end());
  }
  if (!is_whole) return fail(tr("the catalog is cut short"));
  constexpr std::string_view kRule = "plural=";
  const std::string_view header = catalog.find("").value_or("");
  if (const auto at = header.find(kRule); at != std::string_view::npos)
    catalog.plural_rule_ = header.substr(at + kRule.size());
  catalog.forms_.erase("");
  return catalog;
}

std::optional<std::string_view> Catalog::find(std::string_view key,
                                              std::optional<std::int64_t> count) const {
  const auto found = forms_.find(key);
  if (found == forms_.end()) return std::nullopt;
  const auto form =
      count ? PluralRule{plural_rule_, static_cast<std::uint64_t>(std::abs(*count))}.choice() : 0;
  if (form >= found->second.size() || found->second[form].empty()) return std::nullopt;
  return found->second[form];
}

}  // namespace stonelens
