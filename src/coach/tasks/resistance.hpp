#pragma once

#include "coach/tasks/best_reply.hpp"

// The names of an earlier release.
namespace stonelens::coach {
using Resistance = BestReply;
inline constexpr auto& resist = best_reply;  // NOLINT(readability-identifier-naming)
}  // namespace stonelens::coach
