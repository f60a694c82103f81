#pragma once

#include <random>
#include <string>
#include <string_view>

#include "study/study.hpp"

namespace stonelens::test {

/// The rule on its usual board.
RuleSet usual(Rule rule);

Point at(std::string_view point, Size size = {});
std::string name(Point point, Size size = {});

/// Points are separated by spaces.
Position set_up(const RuleSet& rules, std::string_view black, std::string_view white,
                Side turn = Side::Black);
Game play(const RuleSet& rules, std::string_view moves);
Study study_of(const RuleSet& rules, std::string_view moves);
/// Tic-tac-toe from nine of "x", "o" and "." in reading order, and "x" or "o".
Position from_cells(const std::string& cells, const std::string& to_move);

/// Fills each point with these chances, out of 100.
Position scatter(const RuleSet& rules, std::mt19937& random, unsigned black, unsigned white);

}  // namespace stonelens::test
