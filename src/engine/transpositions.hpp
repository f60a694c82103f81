#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "engine/spot.hpp"

namespace stonelens::engine {

enum class Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

/// What searches have learned about positions. Threads share it without locks: a slot holds its
/// key combined with its data, so a torn one matches no position.
class TranspositionTable {
 public:
  struct Entry {
    Spot move;
    std::int16_t score = 0;
    std::int16_t depth = 0;
    Bound bound = Bound::Upper;
    std::uint8_t age = 0;
  };

  /// Takes less if the system refuses that much.
  explicit TranspositionTable(std::size_t bytes);

  /// Uses only as much memory as a search of so many nodes needs, since a page costs more to touch
  /// than a node to search. Growing forgets some entries.
  void begin_search(std::uint64_t nodes);
  void clear();

  void prefetch([[maybe_unused]] std::uint64_t key) const {
#ifdef __GNUC__
    __builtin_prefetch(bucket(key));
#endif
  }
  std::optional<Entry> probe(std::uint64_t key) const;
  std::optional<Entry> find(std::uint64_t key) const { return probe(key); }  ///< Its former name.
  void store(std::uint64_t key, Entry entry);

 private:
  struct Slot {
    std::uint64_t check;
    std::uint64_t data;
  };
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  static constexpr std::size_t kBucket = 4;
  static constexpr std::size_t kFewestSlots = 1024;

  Slot* bucket(std::uint64_t key) const { return slots_ + (key & (used_ - kBucket)); }

  std::unique_ptr<void, Free> memory_;
  Slot* slots_ = nullptr;
  std::size_t capacity_;
  std::size_t used_ = kFewestSlots;
  std::uint8_t age_ = 0;
};

using Transpositions = TranspositionTable;  ///< Its former name.

}  // namespace stonelens::engine
