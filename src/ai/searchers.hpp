#pragma once

#include <optional>

#include "ai/mcts_result.hpp"
#include "ai/player.hpp"

namespace stonelens::ai {

/// How `minimax`, `alphabeta` or a custom AI of either searches. Empty for any other.
std::optional<SearchSettings> search_settings_of(const Player& player);
/// The same for `mcts`.
std::optional<MctsSettings> mcts_settings_of(const Player& player);

/// Every empty point, with its tally as terms.
std::vector<CellScore> sampled_cells(const Position& position, std::span<const SampledMove> moves);

/// In files: "uniform".
std::string_view key_of(Rollout rollout);

}  // namespace stonelens::ai
