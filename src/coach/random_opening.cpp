#include "coach/random_opening.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <utility>

namespace stonelens::coach {

Game random_opening(const RuleSet& rules, int stones, std::uint64_t seed) {
  // Black's stones are spread wider, which takes back some of the first move's worth.
  constexpr PerSide<int> kReach = {4, 2};
  std::mt19937_64 random(seed);
  const Point center = rules.size.center();
  Game game(rules);
  while (std::ssize(game.moves()) < stones) {
    const Side side = game.position().turn;
    std::vector<Game> choices;
    for (const Point point : game.position().board.find(Cell::Empty)) {
      if (steps_between(point, center) > kReach[side]) continue;
      choices.emplace_back(game).play({side, point});
      if (choices.back().outcome().is_over()) choices.pop_back();
    }
    if (choices.empty()) break;
    game = std::move(choices[random() % choices.size()]);
  }
  return game;
}

}  // namespace stonelens::coach
