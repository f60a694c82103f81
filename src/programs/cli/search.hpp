#pragma once

#include <optional>
#include <string>

#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"
#include "solver/forced_win.hpp"

/// What the commands that search for proofs have in common.
namespace stonelens::programs {

solver::Budget budget_of(const Request& request);

/// Empty for a mode that is neither "vcf" nor "vct".
std::optional<solver::WinKind> win_kind(const std::optional<std::string>& mode);
/// "vcf" or "vct"
std::string_view mode_name(solver::WinKind kind);
/// "win by fours (VCF)"
std::string in_words(solver::WinKind kind);
/// "win", "none" or "unknown"
std::string_view result_name(solver::Verdict verdict);

/// `nodes` and `time_ms`
Json effort_fields(solver::Effort effort);
std::string effort_text(solver::Effort effort);
/// Which flag to raise after a search that did not finish.
std::string advice(const solver::WinSearch& search);

}  // namespace stonelens::programs
