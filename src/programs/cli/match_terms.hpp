#pragma once

#include <chrono>
#include <string>

#include "coach/match.hpp"
#include "programs/cli/commands.hpp"

/// The flags that `match` and `tournament` share.
namespace stonelens::programs {

inline constexpr std::chrono::seconds kProgressInterval{2};

/// The rules, the openings and the limits. It has no entrants yet, and one pair.
Result<coach::MatchPlan> terms_for(const Request& request, const PositionInput& input);
/// Gives a time unless there is a limit, and refuses a procedure that no program knows.
Result<void> make_ready_for_programs(coach::MatchPlan& plan);
Result<coach::Entrant> entrant_for(const std::string& name, const coach::MatchPlan& plan);
/// `usual` is the number of games if neither a flag nor the openings give one.
int pairs_for(const MatchRequest& request, const coach::MatchPlan& plan, int usual);

}  // namespace stonelens::programs
