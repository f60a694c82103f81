#include "ai/search_result.hpp"
#include "base/translation.hpp"
#include "programs/cli/main/command_flags.hpp"

namespace stonelens::programs {
namespace {

void add_minimax_flags(CLI::App& command, ExplainRequest& request) {
  for (CLI::Option* option :
       {add_number(command, "--depth", request.depth, tr("Default: to the end on 3x3, else 2"), 1,
                   ai::kMaxSearchDepth),
        command.add_flag("--order", request.orders_moves, tr("Try the most promising moves first")),
        command.add_flag("--table", request.uses_table, tr("Use a transposition table")),
        command.add_flag("--all-steps", request.all_steps, tr("Print every step of the search"))})
    option->group(tr("For minimax and alphabeta"));
}

void add_budget_flags(CLI::App& command, ProofRequest& request) {
  add_number(command, "--time-ms", request.time_ms, tr("The longest that the search may take"))
      ->capture_default_str();
  add_number(command, "--memory-mb", request.memory_mb, tr("The most that the search may hold"), 1,
             16'384)
      ->capture_default_str();
}

}  // namespace

void add_show_flags(CLI::App& command, Request& request) {
  add_position_flags(command, request.position);
}

void add_explain_flags(CLI::App& command, Request& request) {
  add_position_flags(command, request.position);
  add_ai_flag(command, request.ai);
  add_seed_flag(command, request, tr("Decides how a coin falls"));
  command.add_option("--why-not", request.why_not, tr("Compare this point with the move"))
      ->type_name("POINT");
  command.add_option("--versus", request.explain.versus, tr("Ask a second AI too"))
      ->type_name("NAME");
  command
      .add_flag("--csv", request.explain.csv, tr("Print only each cell's scores and terms, as CSV"))
      ->excludes("--json", "--why-not", "--versus");
  add_minimax_flags(command, request.explain);
}

void add_forbidden_flags(CLI::App& command, Request& request) {
  add_position_flags(command, request.position);
  command
      .add_option("--why", request.forbidden.why, tr("Print why this point is or is not forbidden"))
      ->type_name("POINT");
  command.add_flag("--compare", request.forbidden.compare,
                   tr("List where casual and renju disagree"));
}

void add_solve_flags(CLI::App& command, Request& request) {
  add_position_flags(command, request.position);
  command
      .add_option("--mode", request.proof.mode, tr("vcf (by fours), vct (by threats) or perfect"))
      ->type_name("MODE")
      ->required()
      ->check(one_of({"vcf", "vct", "perfect"}));
  add_budget_flags(command, request.proof);
}

void add_defenses_flags(CLI::App& command, Request& request) {
  add_position_flags(command, request.position);
  command
      .add_option("--mode", request.proof.mode, tr("Default: vcf if one is threatened, else vct"))
      ->type_name("MODE")
      ->check(one_of({"vcf", "vct"}));
  add_budget_flags(command, request.proof);
}

void add_audit_flags(CLI::App& command, Request& request) {
  add_ai_flag(command, request.ai)->required();
  add_rule_flags(command, request.position);
  add_budget_flags(command, request.proof);
}

}  // namespace stonelens::programs
