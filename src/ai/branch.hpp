#pragma once

#include <cstdint>
#include <string_view>

namespace stonelens::ai {

enum class Branch : std::uint8_t { Attack, Defend, First, Special, Other };

/// "attack", "defend", "first", "special" or "other"
std::string_view to_string(Branch branch);

}  // namespace stonelens::ai
