#pragma once

#include <chrono>
#include <cstdint>

#include "solver/budget.hpp"

namespace stonelens::solver {

/// Counts a search's nodes against its budget, and publishes its progress.
class Meter {
 public:
  /// Looks at the clock and the stop once in so many nodes.
  explicit Meter(Budget budget, std::uint64_t nodes_between_looks = 128);

  /// Takes one node, if the budget still has one. A refusal is final.
  bool spend() {
    if (nodes_ == next_look_) look();
    if (!spent_) ++nodes_;
    return !spent_;
  }

  /// Counts the nodes of another search, which kept within `left`.
  void add(std::uint64_t nodes);
  /// What the budget still has.
  Budget left() const;

  /// A node was refused, so the search is incomplete.
  bool is_spent() const { return spent_; }
  Effort effort() const;

 private:
  using Clock = std::chrono::steady_clock;

  void look();

  Budget budget_;
  std::uint64_t nodes_between_looks_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;
  bool spent_ = false;
};

}  // namespace stonelens::solver
