#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/threat/shared_budget.hpp"
#include "solver/threat/win_store.hpp"

namespace stonelens::solver::threat {

/// What the search by fours has learned of each position. It starts small, grows with use, and
/// forgets once it may grow no more.
class FourTable {
 public:
  struct Entry {
    std::uint64_t hash = 0;
    WinId win = WinId::None;
    int no_win_within = 0;
  };

  explicit FourTable(SharedBudget& budget) : budget_(budget) { resize(kFirstSize); }
  ~FourTable() { budget_.release(entries_.size() * sizeof(Entry)); }
  FourTable(const FourTable&) = delete;
  FourTable& operator=(const FourTable&) = delete;

  Entry operator[](std::uint64_t hash) const {
    const Entry& entry = entries_[hash & (entries_.size() - 1)];
    return entry.hash == hash ? entry : Entry{.hash = hash};
  }

  void store(const Entry& entry) {
    if (++stores_ == entries_.size() / 4) grow();
    entries_[entry.hash & (entries_.size() - 1)] = entry;
  }

 private:
  static constexpr std::size_t kFirstSize = 1024;
  /// Moving to a larger table would keep a stop waiting.
  static constexpr std::size_t kLargestSize = std::size_t{1} << 20U;

  void grow() {
    const std::size_t size = 4 * entries_.size();
    if (size <= kLargestSize && size * sizeof(Entry) <= budget_.free_memory() / 2) resize(size);
  }

  void resize(std::size_t size) {
    std::vector<Entry> larger(size);
    for (const Entry& entry : entries_) {
      if (entry.hash != 0) larger[entry.hash & (size - 1)] = entry;
    }
    budget_.hold((size - entries_.size()) * sizeof(Entry));
    entries_.swap(larger);
  }

  SharedBudget& budget_;
  std::vector<Entry> entries_;
  std::size_t stores_ = 0;
};

}  // namespace stonelens::solver::threat
