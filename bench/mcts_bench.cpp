// Rounds a second of Monte Carlo tree search, beside random games by the plain rules.

#include <random>

#include <benchmark/benchmark.h>

#include "ai/mcts_search.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

void baseline_random_games(benchmark::State& state) {
  std::mt19937 random(1);
  while (state.KeepRunning()) {
    Game game(kTicTacToe);
    while (!game.outcome().is_over()) {
      const std::vector<Point> empty = game.position().board.find(Cell::Empty);
      game.play({game.position().turn, empty[random() % empty.size()]});
    }
    benchmark::DoNotOptimize(game);
  }
  state.SetItemsProcessed(state.iterations());
}

void rounds(benchmark::State& state, Rule rule, const char* moves, ai::Rollout rollout) {
  const Position position = play(usual(rule), moves).position();
  const ai::MctsSettings settings{.rollout = rollout};
  while (state.KeepRunning()) {
    ai::MctsSearch search(position, settings);
    while (search.rounds() < settings.rounds) search.play_round();
    benchmark::DoNotOptimize(search.result());
  }
  state.SetItemsProcessed(state.iterations() * settings.rounds);
}

BENCHMARK(baseline_random_games);
BENCHMARK_CAPTURE(rounds, tictactoe, Rule::TicTacToe, "", ai::Rollout::Uniform);
BENCHMARK_CAPTURE(rounds, freestyle_uniform, Rule::Freestyle, "h8 i9 g7", ai::Rollout::Uniform);
BENCHMARK_CAPTURE(rounds, freestyle_lines, Rule::Freestyle, "h8 i9 g7", ai::Rollout::Lines);
BENCHMARK_CAPTURE(rounds, renju_lines, Rule::Renju, "h8 i9 g7", ai::Rollout::Lines);

}  // namespace
}  // namespace stonelens::test

BENCHMARK_MAIN();
