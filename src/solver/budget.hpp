#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace stonelens::solver {

inline constexpr std::size_t kUsualMemory = std::size_t{256} << 20U;

/// How far a search has come. Any thread may read it while the search runs.
struct Progress {
  std::atomic<std::uint64_t> nodes = 0;
  /// Both stay 0 for work that has no countable parts.
  std::atomic<int> parts_done = 0;
  std::atomic<int> parts = 0;
};

/// What a search may spend. It answers within a few milliseconds of a stop.
struct Budget {
  std::optional<std::chrono::milliseconds> time;
  std::optional<std::uint64_t> nodes;
  std::size_t memory = kUsualMemory;
  std::stop_token stop;
  Progress* progress = nullptr;
  /// Only a search for a win uses more than one. They share the memory and the nodes.
  int threads = 1;
};

/// What a search did spend.
struct Effort {
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{};
};

}  // namespace stonelens::solver
