#pragma once

#include <string>

#include "coach/tournament.hpp"

namespace stonelens::coach {

/// Who leads, in one sentence.
std::string leaders_in_words(const TournamentPlan& plan, const TournamentResult& result);
std::string complaint_in_words(const std::string& name, const Complaint& complaint);
/// "+120", and its interval "+40 to +∞".
std::string elo_in_words(const Rating& rating);
std::string interval_in_words(const Rating& rating);
/// For whoever is about to run other people's programs.
std::string rights_warning();

/// The ranking, with a column of points for each opponent and the reasons for forfeits. It starts
/// with a byte order mark, without which spreadsheets misread names that are not ASCII.
std::string tournament_csv(const TournamentPlan& plan, const TournamentResult& result);

/// The name cut to so many letters around a "…", at a place that tells it from the other entrants'.
std::string cut_apart(std::string_view name, std::size_t letters, const TournamentPlan& plan);

}  // namespace stonelens::coach
