#include "engine/transpositions.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>
#include <new>

#include "base/zeroed_memory.hpp"

namespace stonelens::engine {
namespace {

std::uint64_t load(std::uint64_t& word) {
  return std::atomic_ref(word).load(std::memory_order_relaxed);
}

void save(std::uint64_t& word, std::uint64_t value) {
  std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : capacity_(std::bit_floor(std::max(bytes / sizeof(Slot), kFewestSlots))) {
  while (true) {
    memory_.reset(allocate_zeroed((capacity_ + kBucket) * sizeof(Slot)));
    if (memory_) break;
    if (capacity_ == kFewestSlots) throw std::bad_alloc();
    capacity_ /= 2;
  }
  void* start = memory_.get();
  std::size_t space = (capacity_ + kBucket) * sizeof(Slot);
  slots_ = static_cast<Slot*>(
      std::align(kBucket * sizeof(Slot), capacity_ * sizeof(Slot), start, space));
}

void TranspositionTable::begin_search(std::uint64_t nodes) {
  ++age_;
  while (used_ < capacity_ && used_ < nodes) used_ *= 2;
}

void TranspositionTable::clear() {
  fill_with_zeros(slots_, used_ * sizeof(Slot));
  used_ = kFewestSlots;
  age_ = 0;
}

std::optional<TranspositionTable::Entry> TranspositionTable::probe(std::uint64_t key) const {
  Slot* slots = bucket(key);
  for (std::size_t i = 0; i < kBucket; ++i) {
    const std::uint64_t data = load(slots[i].data);
    if ((load(slots[i].check) ^ data) == key && data != 0) return std::bit_cast<Entry>(data);
  }
  return std::nullopt;
}

void TranspositionTable::store(std::uint64_t key, Entry entry) {
  constexpr int kDepthPerAge = 64;
  Slot* slots = bucket(key);
  Slot* victim = slots;
  int least = std::numeric_limits<int>::max();
  for (std::size_t i = 0; i < kBucket; ++i) {
    const std::uint64_t data = load(slots[i].data);
    const auto old = std::bit_cast<Entry>(data);
    if ((load(slots[i].check) ^ data) == key) {
      if (entry.bound != Bound::Exact && old.age == age_ &&
          entry.depth + kDepthPerAge < old.depth) {
        return;
      }
      if (entry.move == Spot()) entry.move = old.move;
      victim = &slots[i];
      break;
    }
    const int worth = old.depth - (kDepthPerAge * static_cast<std::uint8_t>(age_ - old.age));
    if (worth < least) {
      least = worth;
      victim = &slots[i];
    }
  }
  entry.age = age_;
  const auto data = std::bit_cast<std::uint64_t>(entry);
  save(victim->check, key ^ data);
  save(victim->data, data);
}

}  // namespace stonelens::engine
