#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/threat/shared_budget.hpp"

namespace stonelens::solver::threat {

/// Grows by blocks, which it reports to the budget. Items never move, so growing takes no pause
/// and no second copy, and a reference stays good.
template <class T>
class Pool {
 public:
  explicit Pool(SharedBudget& budget) : budget_(budget) {}
  ~Pool() { budget_.release(blocks_.size() * kBlockBytes); }
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  /// Up to so many bytes, other threads may then read what is there while one adds more.
  void reserve(std::size_t bytes) { blocks_.reserve((bytes / kBlockBytes) + 1); }
  bool has_reserve() const { return blocks_.size() < blocks_.capacity(); }

  T& operator[](std::uint32_t index) { return blocks_[index / kBlock][index % kBlock]; }
  const T& operator[](std::uint32_t index) const { return blocks_[index / kBlock][index % kBlock]; }

  /// Items that were added together.
  std::span<T> range(std::uint32_t first, std::size_t count) {
    return {count == 0 ? nullptr : &(*this)[first], count};
  }
  std::span<const T> range(std::uint32_t first, std::size_t count) const {
    return {count == 0 ? nullptr : &(*this)[first], count};
  }

  /// Both return the index of the first item.
  std::uint32_t add(const T& item) { return add_all({&item, 1}); }
  std::uint32_t add_all(std::span<const T> items) {
    assert(items.size() <= kBlock);
    if (blocks_.empty() || blocks_.back().size() + items.size() > kBlock) {
      blocks_.emplace_back().reserve(kBlock);
      budget_.hold(kBlockBytes);
    }
    std::vector<T>& block = blocks_.back();
    const std::size_t first = ((blocks_.size() - 1) * kBlock) + block.size();
    for (const T& item : items) block.push_back(item);
    return static_cast<std::uint32_t>(first);
  }

 private:
  static constexpr std::size_t kBlock = 2048;
  /// With the allocator's and the list's share.
  static constexpr std::size_t kBlockBytes = (kBlock * sizeof(T)) + 96;

  SharedBudget& budget_;
  std::vector<std::vector<T>> blocks_;
};

}  // namespace stonelens::solver::threat
