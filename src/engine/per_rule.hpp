#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "rules/rule_set.hpp"

namespace stonelens::engine {

/// A table for each rule, derived by the first thread that asks for it.
template <class Table>
class PerRule {
 public:
  const Table& get(Rule rule, auto derive) {
    Slot& slot = slots_[static_cast<std::size_t>(rule)];
    std::call_once(slot.once, [&] { slot.table = derive(); });
    return *slot.table;
  }

 private:
  struct Slot {
    std::once_flag once;
    std::optional<Table> table;
  };

  std::vector<Slot> slots_ = std::vector<Slot>(all_rules().size());
};

}  // namespace stonelens::engine
