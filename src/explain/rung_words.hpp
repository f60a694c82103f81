#pragma once

#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What there is to say about the ladder's rungs.
namespace stonelens::explain {

/// "rung 2 (block a line)"
std::string rung_title(ai::Rung rung);

/// The test and how it came out.
Statement describe_rung(const Subject& subject, const ai::step::RungTried& tried);

/// One sentence on the move of a rung that fired.
std::string summarize_rung(const Subject& subject, const ai::step::RungTried& tried, Point move);

}  // namespace stonelens::explain
