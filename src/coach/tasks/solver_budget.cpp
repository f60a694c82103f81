#include "coach/tasks/solver_budget.hpp"

#include <algorithm>

namespace stonelens::coach {

solver::WinSearch SolverBudget::find_win(const Position& position, solver::WinKind kind,
                                         std::uint64_t nodes) {
  return charge(solver::find_win(position, kind, share(nodes)));
}

solver::Defenses SolverBudget::find_defenses(const Position& position, solver::WinKind kind,
                                             std::uint64_t nodes) {
  return charge(solver::find_defenses(position, kind, share(nodes)));
}

solver::PerfectPlay SolverBudget::solve_perfectly(const Position& position) {
  return charge(solver::solve_perfectly(position, share(kAll)));
}

bool SolverBudget::is_empty() const {
  const solver::Budget left = share(kAll);
  return left.stop.stop_requested() || left.nodes == 0U || left.time == std::chrono::milliseconds();
}

solver::Budget SolverBudget::share(std::uint64_t nodes) const {
  solver::Budget left = budget_;
  if (budget_.nodes) nodes = std::min(nodes, *budget_.nodes - std::min(*budget_.nodes, spent_));
  if (nodes != kAll) left.nodes = nodes;
  if (budget_.time) {
    const auto passed = std::chrono::duration_cast<std::chrono::milliseconds>(clock_.effort().time);
    left.time = *budget_.time - std::min(*budget_.time, passed);
  }
  return left;
}

}  // namespace stonelens::coach
