#include "programs/cli/search.hpp"

#include "base/translation.hpp"

namespace stonelens::programs {
namespace {

double in_milliseconds(solver::Effort effort) {
  return std::chrono::duration<double, std::milli>(effort.time).count();
}

}  // namespace

solver::Budget budget_of(const Request& request) {
  return {.time = std::chrono::milliseconds(request.proof.time_ms),
          .memory = static_cast<std::size_t>(request.proof.memory_mb) << 20U};
}

std::optional<solver::WinKind> win_kind(const std::optional<std::string>& mode) {
  for (const auto kind : {solver::WinKind::Vcf, solver::WinKind::Vct}) {
    if (mode == mode_name(kind)) return kind;
  }
  return std::nullopt;
}

std::string_view mode_name(solver::WinKind kind) {
  return kind == solver::WinKind::Vcf ? "vcf" : "vct";
}

std::string in_words(solver::WinKind kind) {
  return kind == solver::WinKind::Vcf ? tr("win by fours (VCF)") : tr("win by threats (VCT)");
}

std::string_view result_name(solver::Verdict verdict) {
  switch (verdict) {
    case solver::Verdict::Proven: return "win";
    case solver::Verdict::None: return "none";
    case solver::Verdict::OutOfBudget: break;
  }
  return "unknown";
}

Json effort_fields(solver::Effort effort) {
  return {{"nodes", effort.nodes}, {"time_ms", in_milliseconds(effort)}};
}

std::string effort_text(solver::Effort effort) {
  return tr("Nodes: {nodes}. Time: {time:.1f} ms.", "nodes"_a = effort.nodes,
            "time"_a = in_milliseconds(effort)) +
         "\n";
}

std::string advice(const solver::WinSearch& search) {
  return search.is_out_of_memory ? tr("Memory ran out; raise --memory-mb.")
                                 : tr("Time ran out; raise --time-ms.");
}

}  // namespace stonelens::programs
