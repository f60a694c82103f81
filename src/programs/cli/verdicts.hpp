#pragma once

#include <array>

#include "base/translation.hpp"
#include "programs/cli/output.hpp"
#include "solver/forced_win.hpp"

/// What `solve` and `defenses` both say.
namespace stonelens::programs {

inline constexpr std::array kWinModes = {"vcf", "vct", "win"};

inline Json verdict_fields(solver::WinKind kind, solver::Verdict verdict) {
  constexpr std::array kResults = {"win", "none", "unknown"};
  return {{"mode", kWinModes[static_cast<std::size_t>(kind)]},
          {"result", kResults[static_cast<std::size_t>(verdict)]}};
}

/// Why a search did not finish, and which flag to raise.
inline std::string advice(const solver::Budget& budget, bool is_out_of_memory) {
  if (budget.stop.stop_requested()) return tr("The search was stopped.");
  return is_out_of_memory ? tr("Memory ran out; raise --memory-mb.")
                          : tr("Time ran out; raise --time-ms.");
}

}  // namespace stonelens::programs
