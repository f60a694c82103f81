#include "app/play/opponents.hpp"

#include <cmath>

#include "ai/built_in.hpp"
#include "engine/engine.hpp"

namespace stonelens::app {
namespace {

constexpr std::array<int, ai::kLevelCount> kLevelRatings = {
    400, 600, 760, 940, 1180, 1270, 1410, 1610, 1730, 1910, 2130, 2310, 2470, 2670, 2900, 3170};
constexpr auto kOtherRatings =
    std::to_array<std::pair<const ai::Player*, int>>({{&ai::kScorer, 910},
                                                      {&ai::kMinimax, 1140},
                                                      {&ai::kAlphaBeta, 1140},
                                                      {&ai::kPatterns, 1270},
                                                      {&ai::kEngine, 3570}});

/// Weakest first. Those from the fixed ladder on never lose.
constexpr std::array kTicTacToeOrder = {&ai::kRandom,   &ai::kMenace,    &ai::kLadder,
                                        &ai::kPatterns, &ai::kMcts,      &ai::kFixedLadder,
                                        &ai::kMinimax,  &ai::kAlphaBeta, &ai::kPerfect};

std::size_t place_in_tic_tac_toe(const ai::Player& player) {
  return std::ranges::find(kTicTacToeOrder, &player) - kTicTacToeOrder.begin();
}

}  // namespace

std::optional<int> rating_of(const ai::Player& player, const RuleSet& rules) {
  if (!engine::can_play(rules)) return std::nullopt;
  for (std::size_t i = 0; i < ai::kLevelCount; ++i) {
    if (&player == &ai::kLevels[i]) return kLevelRatings[i];
  }
  for (const auto& [rated, rating] : kOtherRatings) {
    if (&player == rated) return rating;
  }
  return std::nullopt;
}

bool never_loses(const ai::Player& player) {
  const std::size_t place = place_in_tic_tac_toe(player);
  return place >= place_in_tic_tac_toe(ai::kFixedLadder) && place < kTicTacToeOrder.size();
}

std::vector<ai::SharedPlayer> by_strength(std::vector<ai::SharedPlayer> players,
                                          const RuleSet& rules) {
  std::ranges::stable_sort(players, {}, [&](const ai::SharedPlayer& player) {
    if (rules.is_tic_tac_toe()) return static_cast<int>(place_in_tic_tac_toe(*player));
    if (player.get() == &ai::kRandom) return 0;
    return rating_of(*player, {}).value_or(std::numeric_limits<int>::max());
  });
  return players;
}

ai::SharedPlayer suggested_opponent(const std::vector<ai::SharedPlayer>& players,
                                    const RuleSet& rules, const UserRating& rating) {
  if (!engine::can_play(rules)) return by_strength(players, rules).front();
  return std::ranges::min(players, {}, [&](const ai::SharedPlayer& player) {
    const bool is_level = player->supports == engine::can_play && rating_of(*player, rules);
    return is_level ? std::abs(*rating_of(*player, rules) - rating.elo)
                    : std::numeric_limits<int>::max();
  });
}

UserRating rated_after(UserRating rating, int opponent, double score) {
  constexpr double kFirstStake = 400;
  constexpr double kLeastStake = 40;
  constexpr double kDecay = 0.85;
  const double stake = std::max(kLeastStake, kFirstStake * std::pow(kDecay, rating.games));
  const double expected = 1 / (1 + std::pow(10, (opponent - rating.elo) / 400.0));
  return {std::max(0, rating.elo + static_cast<int>(std::lround(stake * (score - expected)))),
          rating.games + 1};
}

}  // namespace stonelens::app
