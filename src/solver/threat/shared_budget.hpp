#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "solver/meter.hpp"

namespace stonelens::solver::threat {

/// One budget, shared by the searches that answer one question. To the meter's time and nodes it
/// adds memory, and turns that halt a search without ending the budget.
class SharedBudget {
 public:
  /// For the board, and for the blocks by which the pools may overshoot before a search halts.
  static constexpr std::size_t kReserve = std::size_t{384} << 10U;

  explicit SharedBudget(const Budget& budget) : meter_(budget), memory_(budget.memory) {}

  /// Counts a node, unless the search has to halt.
  bool spend() {
    if (is_halted() || !meter_.spend()) return false;
    ++nodes_;
    return true;
  }

  void add(std::uint64_t nodes) {
    meter_.add(nodes);
    nodes_ += nodes;
  }
  Budget left() const { return meter_.left(); }

  /// The search at hand has to return, and its failure is no evidence that there is no win.
  bool is_halted() const { return is_spent() || nodes_ >= turn_end_ || is_full(); }
  /// No later turn can go on.
  bool is_spent() const { return meter_.is_spent(); }
  bool is_full() const { return held_ > memory_; }

  /// Halts after so many more nodes, until the next turn starts.
  void start_turn(std::uint64_t nodes) { turn_end_ = nodes_ + nodes; }
  void end_turns() { turn_end_ = kEndless; }

  void hold(std::size_t bytes) { held_ += bytes; }
  void release(std::size_t bytes) { held_ -= bytes; }
  std::size_t free_memory() const { return is_full() ? 0 : memory_ - held_; }

  std::uint64_t nodes() const { return nodes_; }
  Effort effort() const { return meter_.effort(); }

 private:
  static constexpr std::uint64_t kEndless = std::numeric_limits<std::uint64_t>::max();

  Meter meter_;
  std::size_t memory_;
  std::size_t held_ = kReserve;
  std::uint64_t nodes_ = 0;
  std::uint64_t turn_end_ = kEndless;
};

using Allowance = SharedBudget;  ///< Its former name.

}  // namespace stonelens::solver::threat
