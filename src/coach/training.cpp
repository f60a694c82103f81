#include "coach/training.hpp"

#include <random>

#include "ai/menace.hpp"
#include "base/yield.hpp"
#include "explain/decision/decision_words.hpp"

namespace stonelens::coach {

Result<ai::Matchboxes> train(const TrainingPlan& plan, const std::stop_token& stop,
                             const std::function<void(const ai::Matchboxes&)>& after_game) {
  ai::Matchboxes boxes = plan.pupil.boxes;
  // More training does not meet the same games again.
  std::mt19937_64 coins(std::mt19937_64(plan.seed)() +
                        static_cast<unsigned>(boxes.total().games()));
  for (int played = 0; played < plan.games; ++played) {
    Game game(kTicTacToe);
    while (!game.outcome().is_over()) {
      const Position& position = game.position();
      const ai::Limits limits{.seed = coins()};
      const ai::Decision decision = position.turn == plan.side
                                        ? ai::decide_by_beads(boxes, position, limits)
                                        : plan.opponent->decide(position, limits, stop);
      if (should_stop(stop)) return boxes;
      if (decision.resigns) break;
      if (!decision.move)
        return fail(explain::summarize({position, decision, explain::Voice(kTicTacToe)}).text);
      game.play({position.turn, decision.move});
    }
    boxes.learn(game, plan.side);
    if (after_game) after_game(boxes);
  }
  return boxes;
}

}  // namespace stonelens::coach
