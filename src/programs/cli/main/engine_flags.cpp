#include "base/translation.hpp"
#include "programs/cli/main/command_flags.hpp"
#include "protocol/external_engine.hpp"

namespace stonelens::programs {
namespace {

constexpr std::uint64_t kMostNodes = 1'000'000'000'000'000;
constexpr int kMostThreads = 64;

/// Two values with a comma between them.
CLI::Option* as_pair(CLI::Option* option, const char* type) {
  return option->type_name(type)->delimiter(',')->expected(2)->allow_extra_args(false);
}

}  // namespace

void add_analyze_flags(CLI::App& command, Request& request) {
  AnalyzeRequest& analyze = request.analyze;
  add_position_flags(command, request.position);
  add_number(command, "--time-ms", analyze.time_ms,
             tr("The longest search; 1000 if no limit is given"));
  add_number(command, "--nodes", analyze.nodes, tr("The most nodes"), 1, kMostNodes);
  add_number(command, "--depth", analyze.depth, tr("The greatest depth"), 1, 99);
  add_number(command, "--lines", analyze.lines, tr("How many of the best moves"), 1,
             std::uint64_t{kMaxSide} * kMaxSide);
  add_number(command, "--threads", analyze.threads, tr("How many threads search"), 1, kMostThreads);
  command.add_option("--engine", analyze.engine, tr("A Gomocup engine to ask in place of ours"))
      ->type_name("PATH");
  command.add_option("--why-not", request.why_not, tr("Search this move too, for its refutation"))
      ->type_name("POINT");
}

void add_match_flags(CLI::App& command, Request& request) {
  MatchRequest& match = request.match;
  command.add_option("A", match.first, tr("An AI's name or file, or the path of a Gomocup engine"))
      ->required();
  command.add_option("B", match.second, tr("Its opponent"))->required();
  add_number(command, "--games", match.games, tr("Default: two for each opening, or 20"), 1,
             1'000'000);
  CLI::Option* openings =
      command.add_option("--openings", request.position.file, tr("Its games are the openings"))
          ->type_name("FILE");
  add_number(command, "--random-stones", match.random_stones,
             tr("The length of random openings; 0 is the empty board"), 0, 20)
      ->excludes(openings);
  add_seed_flag(command, request, tr("Decides the random openings and the AIs' coins"));
  add_number(command, "--time-ms", match.time_ms, tr("The time for a move"));
  add_number(command, "--nodes", match.nodes, tr("The nodes for a move"), 1, kMostNodes);
  as_pair(add_number(command, "--extra-ms", match.extra_ms,
                     tr("More time for each move of A and of B"), 0),
          "A,B");
  add_number(command, "--tolerance-ms", match.tolerance_ms,
             tr("A move that is later than this loses"), 0, protocol::kLongestOverrun.count())
      ->capture_default_str();
  as_pair(command.add_option("--sprt", match.sprt,
                             tr("Stop when A's lead is known to be one or the other")),
          "ELO0,ELO1")
      ->check(number_between(-1'000, 1'000));
  add_number(command, "--jobs", match.jobs, tr("How many games run at once"), 1, kMostThreads);
  add_out_flag(command, request, "X.sgf", tr("Save the games"));
  add_rule_flags(command, request.position);
}

void add_review_flags(CLI::App& command, Request& request) {
  CLI::Option* moves =
      command
          .add_option("--moves", request.position.moves, tr("In place of FILE: alternating moves"))
          ->type_name("MOVES");
  add_files_or(moves, command, request);
  add_number(command, "--nodes", request.review.nodes, tr("For each of the engine's searches"), 100,
             kMostNodes / 100)
      ->capture_default_str();
  add_number(command, "--threads", request.review.threads, tr("Default: all cores"), 1,
             kMostThreads);
  add_out_flag(command, request, "X.sgf", tr("Save the games with notes and variations"));
  add_reading_flags(command, request.position);
}

void add_bench_flags(CLI::App& command, Request& request) {
  add_number(command, "--depth", request.bench_depth, tr("For each position"), 1, 30)
      ->capture_default_str();
}

}  // namespace stonelens::programs
