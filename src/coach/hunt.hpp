#pragma once

#include "coach/beam_search.hpp"

// The names of an earlier release.
namespace stonelens::coach {
inline constexpr auto& hunt = beam_search;  // NOLINT(readability-identifier-naming)
}  // namespace stonelens::coach
