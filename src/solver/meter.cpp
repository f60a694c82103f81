#include "solver/meter.hpp"

#include <algorithm>
#include <utility>

#include "base/yield.hpp"

namespace stonelens::solver {

Meter::Meter(Budget budget, std::uint64_t nodes_between_looks)
    : budget_(std::move(budget)), nodes_between_looks_(nodes_between_looks) {}

Effort Meter::effort() const {
  return {nodes_, std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start_)};
}

void Meter::add(std::uint64_t nodes) {
  nodes_ = budget_.nodes ? std::min(nodes_ + nodes, *budget_.nodes) : nodes_ + nodes;
  look();
}

Budget Meter::left() const {
  Budget rest = budget_;
  if (rest.nodes) *rest.nodes -= nodes_;
  if (rest.time) *rest.time -= std::chrono::floor<std::chrono::milliseconds>(effort().time);
  return rest;
}

void Meter::look() {
  if (budget_.progress != nullptr) budget_.progress->nodes.store(nodes_, std::memory_order_relaxed);
  spent_ = spent_ || should_stop(budget_.stop) || budget_.nodes == nodes_ ||
           (budget_.time && std::chrono::duration_cast<std::chrono::milliseconds>(
                                Clock::now() - start_) >= *budget_.time);
  next_look_ = nodes_ + nodes_between_looks_;
  if (budget_.nodes) next_look_ = std::min(next_look_, *budget_.nodes);
}

}  // namespace stonelens::solver
