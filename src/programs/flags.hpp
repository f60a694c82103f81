#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "programs/position_input.hpp"
#include "programs/usage.hpp"

/// The flags that the programs share, and the kinds of value that a flag can take.
namespace stonelens::programs {

inline constexpr int kMostInt = std::numeric_limits<int>::max();
inline constexpr int kLeastInt = std::numeric_limits<int>::min();

/// Decimal, whatever zeros stand in front. It is for `CLI::Option::transform`.
CLI::Validator whole_number(std::int64_t least, std::uint64_t most);
CLI::Validator number_between(double least, double most);
CLI::Validator one_of(std::vector<std::string> words);

template <class Target>
CLI::Option* add_number(CLI::App& command, const char* name, Target& target,
                        const std::string& help, std::int64_t least = 1,
                        std::uint64_t most = kMostInt) {
  return command.add_option(name, target, help)
      ->type_name("N")
      ->transform(whole_number(least, most));
}

CLI::Option* add_ai_flag(CLI::App& command, std::optional<std::string>& name);

// Each has those before it too.
void add_rule_flags(CLI::App& command, PositionFlags& flags);
void add_reading_flags(CLI::App& command, PositionFlags& flags);
void add_position_flags(CLI::App& command, PositionFlags& flags);

}  // namespace stonelens::programs
