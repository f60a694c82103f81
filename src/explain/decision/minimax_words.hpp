#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What there is to say about a decision of `minimax` or `alphabeta`, which must have a move.
namespace stonelens::explain {

Statement describe_searched(const Subject& subject);
Statement describe_values(const Subject& subject);
Statement describe_value_test(const Subject& subject, const ai::step::ValueTried& test);

Statement summarize_minimax(const Subject& subject);
/// Why a legal point was passed over.
std::string minimax_verdict(const Subject& subject, Point asked);
/// Why the move could lose.
std::string minimax_blind_spot(const Subject& subject);

}  // namespace stonelens::explain
