#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "programs/cli/engine_requests.hpp"
#include "programs/position_input.hpp"
#include "solver/budget.hpp"

namespace stonelens::programs {

struct PrintFlags {
  Overlays overlays;
  std::optional<std::string> heat;
  std::optional<int> step;
  std::optional<std::string> ghosts;
  bool no_marks = false;
  std::optional<int> width;
  bool csv = false;
  bool no_answers = false;
};

struct Request {
  PositionFlags position;
  bool json = false;
  AnalyzeRequest analyze;
  MatchRequest match;

  std::optional<std::string> ai;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> why_not;
  std::optional<std::string> versus;
  int search_depth = 0;
  bool order_moves = false;
  bool use_table = false;
  bool all_steps = false;
  std::optional<std::string> why;
  bool compare_rules = false;
  std::string out;
  PrintFlags print;
  std::optional<std::string> format;
  std::optional<std::string> mode;
  int time_ms = 10'000;
  int memory_mb = solver::kUsualMemory >> 20U;
};

/// Each returns what goes to standard output.
using Command = Result<std::string> (*)(const Request& request, const PositionInput& input);

Result<std::string> show(const Request& request, const PositionInput& input);
Result<std::string> explain_move(const Request& request, const PositionInput& input);
Result<std::string> forbidden(const Request& request, const PositionInput& input);
Result<std::string> threats(const Request& request, const PositionInput& input);
Result<std::string> solve(const Request& request, const PositionInput& input);
Result<std::string> defenses(const Request& request, const PositionInput& input);
Result<std::string> analyze(const Request& request, const PositionInput& input);
Result<std::string> match(const Request& request, const PositionInput& input);
Result<std::string> audit(const Request& request, const PositionInput& input);
Result<std::string> diagram(const Request& request, const PositionInput& input);
Result<std::string> handout(const Request& request, const PositionInput& input);
Result<std::string> convert(const Request& request, const PositionInput& input);

/// `solve --mode perfect`
Result<std::string> solve_perfect(const Request& request, const Game& game);
/// With no game named, an AI that plays only small boards is audited at tic-tac-toe.
void assume_audited_game(Request& request);

}  // namespace stonelens::programs
