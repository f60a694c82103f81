#pragma once

#include <array>
#include <span>
#include <vector>

#include "ai/decision.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

/// The branches in the order that the AIs which score test them, and that those which search do.
inline constexpr std::array<Branch, 5> kScoringBranches = {
    Branch::First, Branch::Special, Branch::Attack, Branch::Defend, Branch::Other};
inline constexpr std::array<Branch, 5> kSearchingBranches = {
    Branch::First, Branch::Attack, Branch::Special, Branch::Defend, Branch::Other};

/// Every empty point with its foul, and no terms yet.
std::vector<CellScore> unscored_cells(const Position& position);

/// For a move that no coin has a part in.
inline void choose(Decision& decision, Point move) {
  decision.move = move;
  decision.choices = {move};
}

/// Mixed with the board, so that each position has its own luck.
std::uint64_t seed_for(const Board& board, std::uint64_t seed);

/// The same seed and board always give the same side, so stepping back shows the same toss.
step::CoinTossed toss(const Board& board, const Limits& limits, const std::vector<Point>& sides);

/// Adds the step `test(branch)` for each branch up to the first that fires, which names the move.
void name_branch(Decision& decision, std::span<const Branch> order, auto test) {
  for (const Branch branch : order) {
    const auto tried = test(branch);
    decision.steps.emplace_back(tried);
    decision.branch = branch;
    if (tried.fired) return;
  }
}

}  // namespace stonelens::ai
