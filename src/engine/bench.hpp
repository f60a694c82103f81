#pragma once

#include <chrono>
#include <cstdint>

namespace stonelens::engine {

struct BenchResult {
  int positions = 0;
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{};
};

inline constexpr int kBenchDepth = 13;

/// Searches a fixed set of positions with one thread. Only a change of the search or its weights
/// alters the nodes.
BenchResult run_bench(int depth = kBenchDepth);

}  // namespace stonelens::engine
