#pragma once

#include "programs/cli/request.hpp"
#include "programs/flags.hpp"

/// The flags of each command.
namespace stonelens::programs {

// Questions about a position or an AI.
void add_show_flags(CLI::App& command, Request& request);
void add_explain_flags(CLI::App& command, Request& request);
void add_forbidden_flags(CLI::App& command, Request& request);
void add_solve_flags(CLI::App& command, Request& request);
void add_defenses_flags(CLI::App& command, Request& request);
void add_audit_flags(CLI::App& command, Request& request);

// Work for an engine.
void add_analyze_flags(CLI::App& command, Request& request);
void add_match_flags(CLI::App& command, Request& request);
void add_review_flags(CLI::App& command, Request& request);
void add_bench_flags(CLI::App& command, Request& request);

// Files to write.
void add_diagram_flags(CLI::App& command, Request& request);
void add_handout_flags(CLI::App& command, Request& request);
void add_convert_flags(CLI::App& command, Request& request);
void add_puzzles_flags(CLI::App& command, Request& request);

// What several of them have.
void add_seed_flag(CLI::App& command, Request& request, const std::string& help);
CLI::Option* add_out_flag(CLI::App& command, Request& request, const char* type,
                          const std::string& help);
/// Any number of files, or else the other flag.
void add_files_or(CLI::Option* other, CLI::App& command, Request& request);

}  // namespace stonelens::programs
