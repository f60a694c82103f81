#pragma once

#include <vector>

#include "coach/match.hpp"
#include "coach/tournament.hpp"
#include "study/study.hpp"

namespace stonelens::coach {

/// The games of a match, each with its players, its result and the end of its opening.
std::vector<Study> studies_of(const MatchPlan& plan, const MatchResult& result);
std::vector<Study> studies_of(const TournamentPlan& plan, const TournamentResult& result);

}  // namespace stonelens::coach
