#pragma once

#include <cstdint>
#include <limits>

#include "solver/defenses.hpp"
#include "solver/meter.hpp"
#include "solver/perfect.hpp"

namespace stonelens::coach {

/// Runs several searches on one budget. Each takes all that is left, or at most `nodes`.
class SolverBudget {
 public:
  static constexpr std::uint64_t kAll = std::numeric_limits<std::uint64_t>::max();

  explicit SolverBudget(const solver::Budget& budget) : budget_(budget), clock_(budget) {}

  solver::WinSearch find_win(const Position& position, solver::WinKind kind,
                             std::uint64_t nodes = kAll);
  solver::Defenses find_defenses(const Position& position, solver::WinKind kind,
                                 std::uint64_t nodes = kAll);
  solver::PerfectPlay solve_perfectly(const Position& position);

  bool is_empty() const;
  const std::stop_token& stop() const { return budget_.stop; }

 private:
  solver::Budget share(std::uint64_t nodes) const;

  template <class Finding>
  Finding charge(Finding finding) {
    spent_ += finding.effort.nodes;
    return finding;
  }

  solver::Budget budget_;
  solver::Meter clock_;
  std::uint64_t spent_ = 0;
};

using Purse = SolverBudget;  ///< Its former name.

}  // namespace stonelens::coach
