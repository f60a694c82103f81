#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stonelens::programs {

struct AnalyzeRequest {
  std::optional<int> time_ms;
  std::optional<std::int64_t> nodes;
  std::optional<int> depth;
  int lines = 1;
  int threads = 1;
  std::optional<std::string> engine;
};

struct MatchRequest {
  std::string first;
  std::string second;
  std::optional<int> games;
  std::optional<int> random_stones;
  std::optional<int> time_ms;
  std::optional<std::int64_t> nodes;
  std::vector<int> extra_ms;  ///< Empty, or one for each player.
  int tolerance_ms = 1'000;
  std::vector<double> sprt;  ///< Empty, or the two leads.
  int jobs = 1;
};

}  // namespace stonelens::programs
