#include "study/page_result.hpp"

#include <algorithm>
#include <array>

namespace stonelens {

namespace {

// In the order of `PageResult`.
constexpr auto kPageResultNames = std::to_array<std::string_view>(
    {"none", "read", "tried", "first-try", "helped", "revealed", "earlier"});

}  // namespace

std::string_view to_string(PageResult result) {
  return kPageResultNames[static_cast<std::size_t>(result)];
}

std::optional<PageResult> page_result_named(std::string_view name) {
  const auto found = std::ranges::find(kPageResultNames, name);
  if (found == kPageResultNames.end()) return std::nullopt;
  return static_cast<PageResult>(found - kPageResultNames.begin());
}

}  // namespace stonelens
