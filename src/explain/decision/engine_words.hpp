#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What there is to say about a decision of the engine. A length counts the moves of both sides.
namespace stonelens::explain {

/// "open three + wide two"
std::string in_words(const ai::cause::Crossings& crossings);

Statement describe_evaluation(const Subject& subject, const ai::step::Evaluated& sums);
Statement describe_noticed(const Subject& subject, const ai::step::MovesNoticed& noticed);
Statement describe_depth(const Subject& subject, const ai::step::Deepened& deepened);
Statement describe_purpose(const Subject& subject, const ai::step::PurposeTried& test);

/// One sentence on the move of a decision that has one.
Statement summarize_engine(const Subject& subject);

/// Why a legal point was passed over, with the line that answers it.
Statement engine_verdict(const Subject& subject, Point asked);

}  // namespace stonelens::explain
