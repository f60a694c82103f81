#include "study/page.hpp"

#include <algorithm>
#include <array>

namespace stonelens {
namespace {

// In the order of `TaskKind`.
constexpr auto kKindNames =
    std::to_array<std::string_view>({"none", "points", "ai-move", "branch", "best-move", "cutoff",
                                     "win", "defense", "foul", "good-move", "number", "choice"});
static_assert(kKindNames.size() == static_cast<std::size_t>(TaskKind::Choice) + 1);

}  // namespace

std::string_view to_string(TaskKind kind) {
  return kKindNames[static_cast<std::size_t>(kind)];
}

std::optional<TaskKind> task_kind_named(std::string_view name) {
  const auto found = std::ranges::find(kKindNames, name);
  if (found == kKindNames.end()) return std::nullopt;
  return static_cast<TaskKind>(found - kKindNames.begin());
}

}  // namespace stonelens
