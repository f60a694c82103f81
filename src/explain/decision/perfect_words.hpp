#pragma once

#include <optional>
#include <span>
#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"
#include "solver/perfect.hpp"

/// What there is to say about perfect play. A length counts the moves of both sides.
namespace stonelens::explain {

/// A game that ends after so many moves.
solver::Worth decided(bool wins, int plies);

/// "5 loses in 4 moves."
std::string result_of(const std::string& move, const std::optional<solver::Worth>& worth);
/// "X plays 3, which wins at once."
std::string play_and_result(const Subject& subject, const std::optional<solver::Worth>& worth);

/// As a label: "wins at once", "loses in 4 moves", "draws" or "is not solved"
std::string in_words(const std::optional<solver::Worth>& worth);

/// The words of a score's term: "wins in 3", "no win", "no loss"
std::string term_in_words(const std::optional<solver::Worth>& worth, ai::Role role);

/// "With best play Black wins in 5 moves."
std::string value_in_words(const std::optional<solver::Worth>& worth, Side mover, const Voice& say);

/// The moves in words and as numbered ghost stones.
Statement describe_best_line(std::span<const Move> line, const Voice& say);

Statement describe_solved(const Subject& subject, const solver::PerfectPlay& play);
Statement describe_worth_test(const Subject& subject, const ai::step::WorthTried& test);
Statement describe_best_taken(const Subject& subject, const ai::step::BestTaken& best);

/// One sentence on the move of a decision that has one.
Statement summarize_perfect(const Subject& subject, const solver::PerfectPlay& play);

/// Why a legal point was passed over.
std::string perfect_verdict(const Subject& subject, const solver::PerfectPlay& play, Point asked);

}  // namespace stonelens::explain
