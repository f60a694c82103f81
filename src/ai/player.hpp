#pragma once

#include <array>
#include <span>
#include <stop_token>
#include <string_view>
#include <vector>

#include "ai/decision.hpp"
#include "base/result.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

struct Player {
  std::string_view name;
  std::string_view summary;
  std::string_view plays;          ///< The games that it supports, in words.
  std::array<Branch, 5> branches;  ///< In the order that it tests them.
  bool (*supports)(const RuleSet& rules);
  /// For a game that it supports and that is not over.
  Decision (*decide)(const Position& position, const Limits& limits, const std::stop_token& stop);
};

/// In the order of teaching.
std::span<const Player* const> all_players();
std::vector<const Player*> players_for(const RuleSet& rules);

/// Refuses an unknown name, or a game that the AI cannot play, by saying what would work.
Result<const Player*> find_player(std::string_view name, const RuleSet& rules);

/// The named AI if it can play the game, else the first that can. Every game has one.
const Player& player_or_usual(std::string_view name, const RuleSet& rules);

}  // namespace stonelens::ai
