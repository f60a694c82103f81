#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What there is to say about a decision of `mcts`, which must have a move.
namespace stonelens::explain {

/// Whether its scores count rounds: attack those won, defense those drawn, and the total all.
bool counts_rounds(const ai::Decision& decision);
/// Null unless the cell's scores count rounds.
const ai::Tally* tally_of(const ai::CellScore& cell);
/// "won", "drawn" or "visits"
std::string rounds_name(Heat heat);

/// "31.5/50", its wins and visits.
std::string wins_text(const ai::Tally& tally);
/// "win rate (30 + 3/2) / 50 = 63%"
std::string win_rate_in_words(const ai::Tally& tally);
/// "c = 1.414, and rollouts are uniformly random."
std::string settings_in_words(const ai::MctsSettings& settings);

Statement describe_rounds(const Subject& subject, const ai::MctsResult& search);
Statement describe_visits(const Subject& subject, const ai::step::VisitsCompared& compared);
Statement describe_rounds_counted(const Subject& subject, const ai::step::CellsScored& counted);
Statement describe_win_rate_test(const Subject& subject, const ai::step::WinRateTried& test);

Statement summarize_mcts(const Subject& subject);
/// Why a legal point was passed over.
std::string mcts_verdict(const Subject& subject, Point asked);
/// Why the move could lose.
std::string mcts_blind_spot(const Subject& subject, const Move& reply);

}  // namespace stonelens::explain
