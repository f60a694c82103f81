#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "base/yield.hpp"
#include "engine/engine.hpp"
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
                             std::uint64_t nodes = kAll) {
    return charge(solver::find_win(position, kind, share(nodes)));
  }
  solver::Defenses find_defenses(const Position& position, solver::WinKind kind,
                                 std::uint64_t nodes = kAll) {
    return charge(solver::find_defenses(position, kind, share(nodes)));
  }
  solver::PerfectPlay solve_perfectly(const Position& position) {
    return charge(solver::solve_perfectly(position, share(kAll)));
  }

  /// The engine's line for a legal move. Empty if the budget ends first.
  std::optional<engine::Line> rate(const Position& position, Point move, std::uint64_t nodes) {
    const solver::Budget left = share(nodes);
    const engine::Report report = engine::Engine().search(
        position, {.time = left.time, .nodes = left.nodes, .only = {move}}, stop());
    spent_ += report.nodes;
    if (is_empty() || report.lines.empty()) return std::nullopt;
    return report.lines.front();
  }

  bool is_empty() const {
    const solver::Budget left = share(kAll);
    return should_stop(stop()) || left.nodes == 0U || left.time == std::chrono::milliseconds();
  }
  const std::stop_token& stop() const { return budget_.stop; }

 private:
  solver::Budget share(std::uint64_t nodes) const {
    solver::Budget left = budget_;
    if (budget_.nodes) nodes = std::min(nodes, *budget_.nodes - std::min(*budget_.nodes, spent_));
    if (nodes != kAll) left.nodes = nodes;
    if (budget_.time) {
      const auto passed =
          std::chrono::duration_cast<std::chrono::milliseconds>(clock_.effort().time);
      left.time = *budget_.time - std::min(*budget_.time, passed);
    }
    return left;
  }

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
