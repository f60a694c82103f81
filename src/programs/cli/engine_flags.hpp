#pragma once

#include <cstdint>
#include <limits>

#include "programs/cli/commands.hpp"
#include "programs/flags.hpp"
#include "protocol/external_engine.hpp"

/// The flags of `analyze` and `match`. Like `flags.hpp`, this is for the main alone.
namespace stonelens::programs {

template <class Target>
CLI::Option* add_number(CLI::App& command, const char* name, Target& target, const char* help,
                        std::int64_t least = 1,
                        std::int64_t most = std::numeric_limits<int>::max()) {
  return command.add_option(name, target, help)
      ->type_name("N")
      ->check(CLI::Range(least, most).description(""));
}

inline constexpr std::int64_t kMostNodes = 1'000'000'000'000'000;
inline constexpr int kMostThreads = 64;

inline void add_analyze_flags(CLI::App& command, Request& request) {
  AnalyzeRequest& analyze = request.analyze;
  add_number(command, "--time-ms", analyze.time_ms,
             "The longest search; 1000 if no limit is given");
  add_number(command, "--nodes", analyze.nodes, "The most nodes", 1, kMostNodes);
  add_number(command, "--depth", analyze.depth, "The greatest depth", 1, 99);
  add_number(command, "--lines", analyze.lines, "How many of the best moves", 1,
             std::int64_t{kMaxSide} * kMaxSide);
  add_number(command, "--threads", analyze.threads, "How many threads search", 1, kMostThreads);
  command.add_option("--engine", analyze.engine, "A Gomocup engine to ask in place of ours")
      ->type_name("PATH");
  command.add_option("--why-not", request.why_not, "Search this move too, for its refutation")
      ->type_name("POINT");
}

inline void add_match_flags(CLI::App& command, Request& request) {
  MatchRequest& match = request.match;
  command.add_option("A", match.first, "An AI's name or file, or the path of a Gomocup engine")
      ->type_name("")
      ->required();
  command.add_option("B", match.second, "Its opponent")->type_name("")->required();
  add_number(command, "--games", match.games, "Default: two for each opening, or 20", 1, 1'000'000);
  CLI::Option* openings =
      command.add_option("--openings", request.position.file, "Its games are the openings")
          ->type_name("FILE");
  add_number(command, "--random-stones", match.random_stones,
             "The length of random openings; 0 is the empty board", 0, 20)
      ->excludes(openings);
  command.add_option("--seed", request.seed, "Decides the random openings and the AIs' coins")
      ->type_name("N");
  add_number(command, "--time-ms", match.time_ms, "The time for a move");
  add_number(command, "--nodes", match.nodes, "The nodes for a move", 1, kMostNodes);
  add_number(command, "--extra-ms", match.extra_ms, "More time for each move of A and of B", 0)
      ->type_name("A,B")
      ->delimiter(',')
      ->expected(2)
      ->allow_extra_args(false);
  add_number(command, "--tolerance-ms", match.tolerance_ms, "A move that is later than this loses",
             0, protocol::kLongestOverrun.count())
      ->capture_default_str();
  command.add_option("--sprt", match.sprt, "Stop when A's lead is known to be one or the other")
      ->type_name("ELO0,ELO1")
      ->delimiter(',')
      ->expected(2)
      ->allow_extra_args(false)
      ->check(CLI::Range(-1'000.0, 1'000.0).description(""));
  add_number(command, "--jobs", match.jobs, "How many games run at once", 1, kMostThreads);
  command.add_option("--out", request.out, "Write the games to this SGF file")->type_name("FILE");
  add_rule_flags(command, request.position);
}

}  // namespace stonelens::programs
