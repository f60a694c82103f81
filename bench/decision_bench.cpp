// Each benchmark visits the positions of a table in turn and reports their median and their worst.

#include <algorithm>
#include <chrono>

#include <benchmark/benchmark.h>

#include "ai/built_in.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/game/foul_words.hpp"
#include "rules/win_lines.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

std::vector<Position> game_positions(Rule rule) {
  std::vector<Position> positions;
  for (const Row& row : read_table(data_file("classic-scorer.tsv")))
    positions.push_back(play(usual(rule), row.at("moves")).position());
  return positions;
}

std::vector<Position> foul_positions() {
  std::vector<Position> positions;
  for (const Row& row : read_table(data_file("forbidden.tsv")))
    positions.push_back(set_up(usual(Rule::Renju), row.at("black"), row.at("white")));
  return positions;
}

/// A position counts with its fastest visit, which leaves out the machine's noise.
template <class Work>
void visit_all(benchmark::State& state, const std::vector<Position>& positions, Work work) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> micros(positions.size(), 1e12);
  while (state.KeepRunning()) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
      const auto start = Clock::now();
      work(positions[i]);
      micros[i] = std::min(micros[i],
                           std::chrono::duration<double, std::micro>(Clock::now() - start).count());
    }
  }
  std::ranges::sort(micros);
  state.counters["median_us"] = micros[micros.size() / 2];
  state.counters["worst_us"] = micros.back();
}

void baseline_win_lines(benchmark::State& state) {
  visit_all(state, game_positions(Rule::Casual),
            [](const Position& position) { benchmark::DoNotOptimize(win_lines(position)); });
}

void decision_with_steps(benchmark::State& state, const ai::Player* player, Rule rule) {
  visit_all(state, game_positions(rule), [&](const Position& position) {
    const ai::Decision decision = player->decide(position, {}, {});
    benchmark::DoNotOptimize(
        explain::describe_steps({position, decision, explain::Voice(position.rules)}));
  });
}

void fouls_with_reasons(benchmark::State& state) {
  visit_all(state, foul_positions(), [](const Position& position) {
    for (const Judgement& foul : survey_fouls(position).forbidden) {
      benchmark::DoNotOptimize(
          explain::why_forbidden(position, foul.point, explain::Voice(position.rules)));
    }
  });
}

BENCHMARK(baseline_win_lines)->Iterations(5);
BENCHMARK_CAPTURE(decision_with_steps, scorer, &ai::kScorer, Rule::Casual)->Iterations(5);
BENCHMARK_CAPTURE(decision_with_steps, patterns, &ai::kPatterns, Rule::Renju)->Iterations(5);
BENCHMARK(fouls_with_reasons)->Iterations(5);

}  // namespace
}  // namespace stonelens::test

BENCHMARK_MAIN();
