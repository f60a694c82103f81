#pragma once
#include "explain/decision/effects.hpp"

namespace stonelens::explain {

inline constexpr auto& deed = effect_in_words;     // NOLINT(readability-identifier-naming)
inline constexpr auto& light_deed = light_effect;  // NOLINT(readability-identifier-naming)

}  // namespace stonelens::explain
