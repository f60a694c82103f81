#pragma once

#include <string>

#include "programs/cli/request.hpp"

/// Each command returns what goes to standard output.
namespace stonelens::programs {

Result<std::string> show(const Request& request, const PositionInput& input);
Result<std::string> explain_move(const Request& request, const PositionInput& input);
Result<std::string> forbidden(const Request& request, const PositionInput& input);
Result<std::string> threats(const Request& request, const PositionInput& input);
Result<std::string> solve(const Request& request, const PositionInput& input);
Result<std::string> defenses(const Request& request, const PositionInput& input);
Result<std::string> analyze(const Request& request, const PositionInput& input);
Result<std::string> match(const Request& request, const PositionInput& input);
Result<std::string> diagram(const Request& request, const PositionInput& input);
Result<std::string> handout(const Request& request, const PositionInput& input);
Result<std::string> convert(const Request& request, const PositionInput& input);

// These read their own input, if they have any.
Result<std::string> audit(const Request& request);
Result<std::string> puzzles(const Request& request);
Result<std::string> review(const Request& request);
Result<std::string> bench(const Request& request);

/// `solve --mode perfect`
Result<std::string> solve_perfect(const Request& request, const Game& game);

}  // namespace stonelens::programs
