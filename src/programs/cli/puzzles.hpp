#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "programs/position_input.hpp"

namespace stonelens::programs {

struct PuzzleRequest {
  std::vector<std::string> files;
  PositionFlags reading;  ///< For each of the files, or the rule of the self-play.
  int self_play = 0;
  std::uint64_t seed = 1;
  std::vector<std::string> kinds;  ///< Empty for all.
  std::uint64_t nodes = 100'000;
  bool all_positions = false;
  bool strict = false;
  std::optional<int> per_level;
  std::optional<std::string> out;
};

Result<std::string> puzzles(const PuzzleRequest& request, bool json);

}  // namespace stonelens::programs
