#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "rules/geometry.hpp"

namespace stonelens::engine {

/// How far a stone's influence goes along a line: to the end of a five, and one point more.
inline constexpr int kReach = 5;

/// A point as an index into an array whose margins let a walk overshoot the edge by `kReach`.
class Spot {
 public:
  static constexpr int kStride = 32;
  static constexpr int kCount = kStride * (kMaxSide + (2 * kReach) + 1);
  static_assert(kStride >= kMaxSide + kReach);

  /// Off every board.
  constexpr Spot() = default;
  constexpr explicit Spot(int index) : index_(static_cast<std::uint16_t>(index)) {}
  constexpr explicit Spot(Point point) : Spot(((point.y + kReach) * kStride) + point.x + kReach) {}

  constexpr int index() const { return index_; }
  constexpr Point point() const {
    return {(index_ % kStride) - kReach, (index_ / kStride) - kReach};
  }
  /// What one step adds to an index.
  static constexpr int stride(Direction direction) {
    constexpr std::array kSteps = {1, kStride, kStride + 1, 1 - kStride};
    return kSteps[static_cast<std::size_t>(direction)];
  }
  constexpr Spot step(Direction direction, int count) const {
    return Spot(index_ + (count * stride(direction)));
  }

  friend constexpr bool operator==(Spot, Spot) = default;

 private:
  std::uint16_t index_ = 0;
};

/// A bit for each spot, and one for each word in use, so that a sparse set is quick to walk.
class SpotSet {
 public:
  class Iterator {
   public:
    explicit Iterator(const SpotSet& set) : set_(&set), words_left_(set.used_) { load(); }

    Spot operator*() const {
      return Spot((std::countr_zero(words_left_) * kWordBits) + std::countr_zero(bits_left_));
    }
    void operator++() {
      bits_left_ &= bits_left_ - 1;
      if (bits_left_ != 0) return;
      words_left_ &= words_left_ - 1;
      load();
    }
    bool operator==(std::nullptr_t) const { return words_left_ == 0; }

   private:
    void load() { bits_left_ = words_left_ == 0 ? 0 : set_->words_[std::countr_zero(words_left_)]; }

    const SpotSet* set_;
    std::uint32_t words_left_;
    std::uint64_t bits_left_ = 0;
  };

  /// The set may change during a walk if it is restored before each step.
  Iterator begin() const { return Iterator(*this); }
  static std::nullptr_t end() { return nullptr; }

  bool empty() const { return used_ == 0; }
  bool contains(Spot spot) const { return (words_[spot.index() / kWordBits] & bit(spot)) != 0; }

  void insert(Spot spot) { set(spot, true); }
  void set(Spot spot, bool member) {
    const int word = spot.index() / kWordBits;
    words_[word] = (words_[word] & ~bit(spot)) | (member ? bit(spot) : 0);
    used_ = (used_ & ~(1U << word)) | (words_[word] != 0 ? 1U << word : 0);
  }

  SpotSet& operator&=(const SpotSet& other) {
    for (std::uint32_t left = used_; left != 0; left &= left - 1) {
      const int word = std::countr_zero(left);
      words_[word] &= other.words_[word];
      if (words_[word] == 0) used_ &= ~(1U << word);
    }
    return *this;
  }
  SpotSet& operator|=(const SpotSet& other) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= other.words_[word];
    used_ |= other.used_;
    return *this;
  }

 private:
  static constexpr int kWordBits = 64;

  static std::uint64_t bit(Spot spot) { return std::uint64_t{1} << (spot.index() % kWordBits); }

  std::array<std::uint64_t, (Spot::kCount + kWordBits - 1) / kWordBits> words_{};
  std::uint32_t used_ = 0;
};

/// A few spots, without an allocation.
template <std::size_t Capacity>
class SpotList {
 public:
  void push_back(Spot spot) {
    assert(size_ < Capacity);
    spots_[size_++] = spot;
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  const Spot* begin() const { return spots_.data(); }
  const Spot* end() const { return spots_.data() + size_; }
  bool empty() const { return size_ == 0; }
  std::size_t size() const { return size_; }

 private:
  std::array<Spot, Capacity> spots_;
  std::size_t size_ = 0;
};

}  // namespace stonelens::engine
