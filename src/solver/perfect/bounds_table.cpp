#include "solver/perfect/bounds_table.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace stonelens::solver::perfect {
namespace {

constexpr unsigned kBoundBits = 5;
constexpr unsigned kKeyShift = 2 * kBoundBits;
constexpr std::uint64_t kBoundMask = (1U << kBoundBits) - 1;
static_assert((2 * kMostEmptyPoints) + 2 + kKeyShift <= 64 && Bounds::kNever == kBoundMask);

constexpr std::size_t kFirstEntries = 256;
/// Doubling cannot be interrupted, and beyond this size it would keep a stop waiting.
constexpr std::size_t kMostEntries = std::size_t{1} << 19U;

std::uint64_t key_of(const State& state, Side attacker) {
  const std::uint64_t stones =
      (std::uint64_t{state.stones.black} << kMostEmptyPoints) | state.stones.white;
  return (stones << 2U) | (static_cast<std::uint64_t>(state.turn) << 1U) |
         static_cast<std::uint64_t>(attacker);
}

}  // namespace

// Half of the memory, as the old entries live beside the new ones while the table grows.
BoundsTable::BoundsTable(std::size_t memory)
    : most_entries_(std::bit_floor(
          std::clamp<std::size_t>(memory / 2 / sizeof(std::uint64_t), 1, kMostEntries))) {
  entries_.resize(std::min(kFirstEntries, most_entries_));
}

std::size_t BoundsTable::slot_of(std::uint64_t key) const {
  constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  return (((key * kGoldenRatio) >> 32U) * entries_.size()) >> 32U;
}

Bounds BoundsTable::find(const State& state, Side attacker) const {
  const std::uint64_t key = key_of(state, attacker);
  const std::uint64_t entry = entries_[slot_of(key)];
  if (entry == 0 || entry >> kKeyShift != key) return {};
  return {static_cast<int>((entry >> kBoundBits) & kBoundMask),
          static_cast<int>(entry & kBoundMask)};
}

void BoundsTable::store(const State& state, Side attacker, Bounds bounds) {
  if (2 * used_ > entries_.size() && entries_.size() < most_entries_) grow();
  const std::uint64_t key = key_of(state, attacker);
  std::uint64_t& entry = entries_[slot_of(key)];
  if (entry == 0) ++used_;
  entry = (key << kKeyShift) | (static_cast<std::uint64_t>(bounds.too_few) << kBoundBits) |
          static_cast<std::uint64_t>(bounds.enough);
}

void BoundsTable::grow() {
  const auto old = std::exchange(entries_, std::vector<std::uint64_t>(2 * entries_.size()));
  for (const std::uint64_t entry : old) {
    if (entry != 0) entries_[slot_of(entry >> kKeyShift)] = entry;
  }
}

}  // namespace stonelens::solver::perfect
