#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "coach/review.hpp"
#include "engine/bench.hpp"
#include "os/cores.hpp"
#include "programs/input.hpp"
#include "solver/budget.hpp"

/// The command line as it was typed, and the commands that answer it.
namespace stonelens::programs {

struct ExplainRequest {
  std::optional<std::string> versus;
  int depth = 0;
  bool orders_moves = false;
  bool uses_table = false;
  bool all_steps = false;
  bool csv = false;
  std::optional<std::uint64_t> nodes;
  std::optional<std::string> tree;  ///< As nested lists, in place of a position.
  std::optional<std::string> tree_out;
};

/// For `solve`, `defenses` and `audit`.
struct ProofRequest {
  std::optional<std::string> mode;
  int time_ms = 10'000;
  int memory_mb = solver::kUsualMemory >> 20U;
  int threads = 1;
  std::optional<std::string> resume;

  /// A stop ends a search as the end of its time would.
  solver::Budget budget(const std::stop_token& stop) const {
    return {.time = std::chrono::milliseconds(time_ms),
            .memory = static_cast<std::size_t>(memory_mb) << 20U,
            .stop = stop,
            .threads = threads};
  }
};

struct ReviewRequest {
  std::optional<std::string> level;
  std::optional<int> time_ms;
  std::optional<std::string> engine;
};

struct AnalyzeRequest {
  std::optional<int> time_ms;
  std::optional<std::int64_t> nodes;
  std::optional<int> depth;
  int lines = 1;
  int threads = 1;
  std::optional<std::string> engine;
};

struct MatchRequest {
  std::string first;
  std::string second;
  std::optional<int> games;
  std::optional<int> random_stones;
  std::optional<std::string> procedure;
  std::optional<int> time_ms;
  std::optional<std::int64_t> nodes;
  std::vector<int> extra_ms;  ///< Empty, or one for each player.
  int tolerance_ms = 1'000;
  std::vector<double> sprt;  ///< Empty, or the two leads.
  std::optional<int> jobs;
  std::vector<std::string> players;  ///< Of a tournament, as is the next.
  std::string csv;
};

struct DiagramRequest {
  Overlays overlays;
  std::optional<std::string> heat;
  std::optional<int> step;
  std::optional<std::string> ghosts;
  bool no_marks = false;
  std::optional<int> width;
};

struct PuzzleRequest {
  int self_play = 0;
  std::vector<std::string> kinds;  ///< Empty for all.
  std::uint64_t nodes = 100'000;
  bool all_positions = false;
  bool strict = false;
  std::optional<int> per_level;
};

struct ExploreRequest {
  std::string player;
  std::optional<std::string> year;
  std::string opening;
};

struct Request {
  // What several commands take.
  PositionFlags position;
  std::vector<std::string> files;  ///< For a command that takes many. `position` applies to each.
  std::string out;                 ///< Empty if none is given.
  bool json = false;
  std::optional<std::string> ai;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> why_not;

  ExplainRequest explain;
  ProofRequest proof;
  AnalyzeRequest analyze;
  MatchRequest match;
  DiagramRequest diagram;
  PuzzleRequest puzzles;
  ExploreRequest explore;
  coach::ReviewOptions review{.threads = os::core_count()};
  ReviewRequest review_flags;
  std::optional<std::string> why;
  bool compare = false;
  bool no_answers = false;
  std::optional<std::string> format;
  std::string out_encoding;
  std::optional<std::string> memory_file;
  int bench_depth = engine::kBenchDepth;
};

// Each returns what goes to standard output.
Result<std::string> show(const Request& request, const PositionInput& input);
Result<std::string> explain_move(const Request& request, const PositionInput& input);
Result<std::string> forbidden(const Request& request, const PositionInput& input);
Result<std::string> threats(const Request& request, const PositionInput& input);
Result<std::string> solve(const Request& request, const PositionInput& input);
Result<std::string> defenses(const Request& request, const PositionInput& input);
Result<std::string> verify(const Request& request, const PositionInput& input);
Result<std::string> analyze(const Request& request, const PositionInput& input);
Result<std::string> match(const Request& request, const PositionInput& input);
Result<std::string> tournament(const Request& request, const PositionInput& input);
Result<std::string> diagram(const Request& request, const PositionInput& input);
Result<std::string> handout(const Request& request, const PositionInput& input);
Result<std::string> convert(const Request& request, const PositionInput& input);

Result<std::string> explain_typed_tree(const Request& request, const Header& header);

// These read their own input, if they have any.
Result<std::string> audit(const Request& request);
Result<std::string> puzzles(const Request& request);
Result<std::string> review(const Request& request);
Result<std::string> explore_games(const Request& request);
Result<std::string> merge(const Request& request);
Result<std::string> memory(const Request& request);
Result<std::string> progress(const Request& request);
Result<std::string> bench(const Request& request);

}  // namespace stonelens::programs
