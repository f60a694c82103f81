#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ai/steps.hpp"
#include "base/translation.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "rules/fouls.hpp"

/// The hints of any task, and what there is to say in those that ask for a point or a foul.
namespace stonelens::explain {

Statement point_is_taken(Point point, const Voice& say);

/// A small part of the board that holds the point, and not in its middle.
Statement hint_at_area(const Board& board, Point point, const Voice& say);
Statement hint_at_point(Point point, const Voice& say);
Statement hint_at_ai_move(Point point, const Voice& say);
Statement hint_at_branch(ai::Branch branch);

std::string ask_for_point(const Voice& say);
Statement count_answers(const std::vector<Point>& answers, const Voice& say);
Statement describe_answers(const std::vector<Point>& answers, const Voice& say);
/// It names the other answers only after a right one.
Statement describe_pick(Point point, const std::vector<Point>& answers, const Voice& say);

std::string ask_for_foul();
/// For a position with a forbidden point.
Statement foul_idea(const FoulSurvey& survey);
/// `why_forbidden` as one paragraph, down to why a three is false.
Statement describe_foul(const Position& position, Point point, const Voice& say);
/// The first in full, and the others by name.
Statement describe_fouls(const Position& position, const std::vector<Point>& points,
                         const Voice& say);

/// What stands on the page of a puzzle.
inline constexpr std::string_view kWinPuzzleTitle = msg("Find the win").english;
inline constexpr std::string_view kDefensePuzzleTitle = msg("Find the defense").english;
inline constexpr std::string_view kFoulPuzzleTitle = msg("Spot the foul").english;

/// The rule in force, since one set may mix several.
std::string puzzle_rules(const RuleSet& rules);

}  // namespace stonelens::explain
