#pragma once

#include <cstdint>
#include <vector>

#include "engine/search_board.hpp"

namespace stonelens::engine {

/// One thread's latest evaluations. Each depth meets most positions of the one before again.
class EvaluationCache {
 public:
  /// Lines alone are quicker to add up than to look up.
  explicit EvaluationCache(const Model& model)
      : slots_(model.network(Side::Black) != nullptr ? kSlots : 0) {}

  int evaluate(const SearchBoard& board) {
    if (slots_.empty()) return board.evaluate();
    Slot& slot = slots_[board.hash() % kSlots];
    const auto check = static_cast<std::uint16_t>((board.hash() >> 48U) | 1U);
    if (slot.check != check) slot = {check, static_cast<std::int16_t>(board.evaluate())};
    return slot.score;
  }

 private:
  struct Slot {
    std::uint16_t check = 0;
    std::int16_t score = 0;
  };

  static constexpr std::size_t kSlots = std::size_t{1} << 16U;

  std::vector<Slot> slots_;
};

}  // namespace stonelens::engine
