#pragma once

#include <string>

#include "coach/match.hpp"
#include "programs/cli/output.hpp"

/// The forms in which a match's result is given.
namespace stonelens::programs {

/// One line, for the progress.
std::string standing_text(const coach::MatchPlan& plan, const coach::MatchResult& result);
std::string match_text(const coach::MatchPlan& plan, const coach::MatchResult& result);
Json match_json(const coach::MatchPlan& plan, const coach::MatchResult& result);

}  // namespace stonelens::programs
