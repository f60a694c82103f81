#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace stonelens::app {

/// The same board and study, with other panels. Home only leads to the others.
enum class Workspace : std::uint8_t { Home, Play, Explain, Analyze, Lab, Learn };

/// In links and files, in the order of `Workspace`.
inline constexpr auto kWorkspaceNames =
    std::to_array<std::string_view>({"home", "play", "explain", "analyze", "lab", "learn"});

constexpr std::string_view name_of(Workspace workspace) {
  return kWorkspaceNames[static_cast<std::size_t>(workspace)];
}

constexpr std::optional<Workspace> workspace_named(std::string_view name) {
  const auto found = std::ranges::find(kWorkspaceNames, name);
  if (found == kWorkspaceNames.end()) return std::nullopt;
  return static_cast<Workspace>(found - kWorkspaceNames.begin());
}

}  // namespace stonelens::app
