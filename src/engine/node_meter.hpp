#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

#include "base/yield.hpp"

namespace stonelens::engine {

/// What ends a search, shared by its threads.
struct StopCondition {
  using Clock = std::chrono::steady_clock;

  std::stop_token stop;
  std::optional<Clock::time_point> deadline;
  std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
  std::atomic<std::uint64_t> nodes = 0;
  std::atomic<bool> is_reached = false;
};

using Finish = StopCondition;  ///< Its former name.

/// Counts one thread's nodes, and now and then looks whether the search is over.
class NodeMeter {
 public:
  explicit NodeMeter(StopCondition& condition) : condition_(condition) { settle(); }

  void count(int nodes) {
    unsettled_ += nodes;
    if (unsettled_ >= kNodesBetweenLooks) settle();
  }
  bool is_over() const { return is_over_; }

  /// Returns the nodes of all threads.
  std::uint64_t settle() {
    const std::uint64_t nodes = condition_.nodes += unsettled_;
    unsettled_ = 0;
    is_over_ = condition_.is_reached || nodes >= condition_.most_nodes ||
               should_stop(condition_.stop) ||
               (condition_.deadline && StopCondition::Clock::now() >= *condition_.deadline);
    return nodes;
  }

 private:
  static constexpr int kNodesBetweenLooks = 128;

  StopCondition& condition_;
  int unsettled_ = 0;
  bool is_over_ = false;
};

}  // namespace stonelens::engine
