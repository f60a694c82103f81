// Indexing, exploring and merging a tenth of so many games, and then all of them.
// Usage: explorer_bench GAMES-OF-DASIMAGIN-RENJU [HOW-MANY]
// A file with fewer games is read again from its start.

#include <chrono>

#include <fmt/core.h>
#include <sys/resource.h>

#include "formats/formats.hpp"
#include "programs/exit.hpp"
#include "study/explorer.hpp"
#include "study/merge.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

double milliseconds_of(const auto& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

std::vector<Study> read_games(const std::string& path, std::size_t count) {
  std::string text;
  {
    const std::vector<std::string> lines = split(file_bytes(path), '\n');
    for (std::size_t i = 0; i < count; ++i) text.append(lines.at(i % lines.size())).append("\n");
  }
  return formats::read(text, {.rule = Rule::Renju}).value().games;
}

/// Sorted. They are for each position of 100 evenly spaced games, from the empty board on.
std::vector<double> times_to_explore(const GameSelection& selection) {
  const auto& games = selection.collection->studies;
  std::vector<double> times;
  for (std::size_t i = 0; i < 100; ++i) {
    const Study& game = *games[i * games.size() / 100];
    for (const NodeId node : game.tree.path_to(game.cursor())) {
      const Position position = game_at(game, node).position();
      const auto ask = [&] {
        if (explore({&selection, 1}, position).tally.games == 0)
          throw std::runtime_error("a game's own position was not found");
      };
      // Other work on the machine can only add time.
      times.push_back(std::min({milliseconds_of(ask), milliseconds_of(ask), milliseconds_of(ask)}));
    }
  }
  std::ranges::sort(times);
  return times;
}

void measure(const std::string& path, std::size_t count, bool merges) {
  std::vector<Study> games;
  const double reading = milliseconds_of([&] { games = read_games(path, count); });
  if (merges) {
    const double merging = milliseconds_of([&] {
      Merger merger({{.rules = games.front().header.rules}});
      for (const Study& game : games) {
        if (const auto added = merger.add(game); !added)
          throw std::runtime_error(added.error().message);
      }
      std::move(merger).finish();
    });
    fmt::print("{} games: merged in {:.0f} ms\n", games.size(), merging);
    return;
  }
  GameSelection all;
  const double indexing =
      milliseconds_of([&] { all = select_games(index_studies("", std::move(games))); });
  const double filtering =
      milliseconds_of([&] { select_games(all.collection, {.opening = "D4"}); });
  const std::vector<double> times = times_to_explore(all);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(
      "{} games: read in {:.0f} ms, indexed in {:.0f} ms, peak {:.0f} MB, filtered by opening in "
      "{:.0f} ms; {} positions: median {:.2f} ms, slowest {:.2f} ms\n",
      all.counts.size(), reading, indexing, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6,
      filtering, times.size(), times[times.size() / 2], times.back());
}

int run(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.empty()) throw std::runtime_error("name the file of games");
  const std::size_t count = words.size() > 1 ? std::stoul(words[1]) : 150'000;
  // The peak only rises, so the merges come last.
  for (const bool merges : {false, true}) {
    for (const std::size_t games : {count / 10, count}) measure(words[0], games, merges);
  }
  return programs::kAnswered;
}

}  // namespace
}  // namespace stonelens::test

int main(int argc, char** argv) {
  return stonelens::programs::run_guarded("explorer_bench", stonelens::test::run, argc, argv);
}
