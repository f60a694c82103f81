#pragma once

#include "coach/tasks/best_reply.hpp"

// The names of an earlier release.
namespace stonelens::coach {
using Resistance = BestReply;
inline constexpr auto& resist = best_reply;  // NOLINT(readability-identifier-naming)
inline Position after(const Position& position, std::optional<Point> point) {
  return position.after(point);
}
}  // namespace stonelens::coach
