#pragma once

#include <span>
#include <string>
#include <string_view>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

/// What there is to say about the ladder's rungs.
namespace stonelens::explain {

/// "block a line"
std::string_view rung_name(ai::Rung rung);

/// "rung 2 (block a line)". A custom ladder's rungs are numbered in the order that it tries them.
std::string rung_title(ai::Rung rung, std::span<const ai::Rung> ladder);

bool is_built_in_ladder(std::span<const ai::Rung> ladder);

/// The move of a ladder on which no rung fired.
Statement describe_no_rung(const Subject& subject);

/// The test and how it came out.
Statement describe_rung(const Subject& subject, const ai::step::RungTried& tried);

/// One sentence on the move of a rung that fired.
std::string summarize_rung(const Subject& subject, const ai::step::RungTried& tried, Point move);

Statement describe_alive_lines(const Subject& subject, const ai::step::LinesCounted& lines);
Statement describe_coin(const Subject& subject, const ai::step::CoinTossed& coin);

/// Why a cell was passed over for the one that the rung chose.
std::string rung_verdict(const Subject& subject, const ai::step::RungTried& fired, Point asked,
                         Point chosen);

}  // namespace stonelens::explain
