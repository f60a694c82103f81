// The CPU time to build one frame at 1920x1080, without drawing it.

#include <ctime>
#include <random>
#include <thread>

#include <benchmark/benchmark.h>

#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

const ImVec2 kScreen(1920, 1080);

/// Every move has two answers, each on a column of its own, down to a million nodes.
Study library() {
  constexpr int kDepth = 19;
  Study study{.header = {.rules = usual(Rule::Renju)}};
  std::vector<NodeId> level = {NodeId::Root};
  for (int depth = 0; depth < kDepth; ++depth) {
    std::vector<NodeId> next;
    for (const NodeId parent : level) {
      for (const int row : {0, 3})
        next.push_back(study.tree.add(
            parent, Move{kSides[depth % 2], Point(depth % 15, row + (7 * (depth / 15)))}));
    }
    level = std::move(next);
  }
  return study;
}

void run_frames(benchmark::State& state, Robot& robot, const std::string& hovered,
                float wheel = 0) {
  robot.hover(hovered);
  for (int frame = 0; state.KeepRunning(); ++frame) {
    if (wheel != 0) robot.gui().post(ui::event::Wheel{0, frame % 32 < 16 ? wheel : -wheel});
    robot.gui().frame(kScreen, 1, 0.016F);
    robot.app().settle();
  }
}

void baseline_empty_tic_tac_toe(benchmark::State& state) {
  Robot robot(app::Document(Study{.header = {.rules = kTicTacToe}}), kScreen);
  run_frames(state, robot, "b2");
}

void middle_game_all_overlays(benchmark::State& state) {
  std::string longest;
  for (const Row& row : read_table(data_file("classic-scorer.tsv"))) {
    if (row.at("moves").size() > longest.size()) longest = row.at("moves");
  }
  Robot robot(app::Document(study_of(usual(Rule::Renju), longest)), kScreen);
  for (const auto* overlay : {"Lines", "Threats", "Numbers"}) robot.click(overlay);
  state.counters["stones"] = static_cast<double>(robot.session().open.game().moves().size());
  run_frames(state, robot, "a1");
}

/// The wheel over the board moves through the library, so each frame has a new position.
void walking_a_million_nodes(benchmark::State& state) {
  Robot robot(app::Document(library()), kScreen);
  run_frames(state, robot, "h8", 1);
}

void scrolling_150000_games(benchmark::State& state) {
  Study game = study_of(
      usual(Rule::Renju),
      "h8 h9 h6 i10 i6 i9 g9 g8 j11 i7 i8 k7 g6 j6 f8 e6 f7 h10 j8 k10 j10 j9 k8 l8 i5 g7 h7 f5 d9 "
      "l9");
  game.header.info.set(InfoField::BlackPlayer, "Black player");
  game.header.info.set(InfoField::WhitePlayer, "White player");
  Robot robot(app::Document(std::vector<Study>(150'000, game)), kScreen);
  robot.click("Games");
  run_frames(state, robot, "Game 3", -40);
}

constexpr const char* kGame = "h8 i9 j10 h6 h7 k9 i7 j9 h9 g7 f8 k7 g8 m9 l9 i8 e8 d8";

void analyze_with_review(benchmark::State& state) {
  Robot robot(document_of(usual(Rule::Renju), kGame), kScreen);
  robot.click("Workspace: Analyze");
  robot.click("Review");
  robot.finish_searches();
  run_frames(state, robot, "a1");
}

/// Presses the keys in turn, one in every second frame of 60 a second, while the background work
/// starts again on each position.
void press_quickly(benchmark::State& state, Robot& robot, const std::vector<ui::Chord>& keys) {
  using Milliseconds = std::chrono::duration<double, std::milli>;
  constexpr std::chrono::milliseconds kFrame(16);
  const auto cpu_time = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return Milliseconds(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
  };
  Milliseconds longest{};
  for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
    robot.gui().post(ui::event::Keyboard{keys[frame / 2 % keys.size()], frame % 2 == 0});
    const auto next_frame = app::Clock::now() + kFrame;
    const Milliseconds before = cpu_time();
    robot.skip_time(kFrame);
    robot.gui().frame(kScreen, 1, 0.016F);
    longest = std::max(longest, cpu_time() - before);
    std::this_thread::sleep_until(next_frame);
  }
  state.counters["longest_ms"] = longest.count();
}

void stepping_through_a_game_in_analyze(benchmark::State& state) {
  Robot robot(document_of(usual(Rule::Renju), kGame), kScreen, 1, Threads::Many);
  robot.click("Workspace: Analyze");
  std::vector<ui::Chord> keys(18, {ui::Key::Left});
  keys.resize(36, {ui::Key::Right});
  press_quickly(state, robot, keys);
}

void editing_among_100000_variations(benchmark::State& state) {
  Study study{.header = {.rules = usual(Rule::Renju)}};
  for (int index = 0; index < 100'000; ++index)
    study.tree.add(NodeId::Root, Move{Side::Black, Point(index % 15, index / 15 % 15)});
  Robot robot(app::Document(std::move(study)), kScreen, 1, Threads::Many);
  using enum ui::Key;
  press_quickly(state, robot,
                {{PageDown}, {PageDown}, ctrl('U'), {Delete}, ctrl('Z'), {Left}, {Right}});
}

void going_back_in_a_million_set_ups(benchmark::State& state) {
  Study study{.header = {.rules = usual(Rule::Renju)}};
  NodeId node = NodeId::Root;
  for (int index = 0; index < 500'000; ++index) {
    node = study.tree.add(study.tree.add(node, Move{Side::Black, at("h8")}), std::nullopt);
    study.tree.edit_setup(node).placements.push_back({at("h8"), Cell::Empty});
  }
  Robot robot(app::Document(std::move(study)), kScreen, 1, Threads::Many);
  press_quickly(state, robot, {{ui::Key::Left}});
}

void lab_weights(benchmark::State& state) {
  Robot robot(document_of(usual(Rule::Renju), kGame), kScreen);
  robot.click("Workspace: Lab");
  run_frames(state, robot, "a1");
}

/// At the middle of the search, which has the deepest path open.
void lab_whole_minimax_tree(benchmark::State& state) {
  Robot robot(document_of(kTicTacToe, ""), kScreen);
  for (const auto* control : {"Workspace: Lab", "Tab: Watch a search", "Search: minimax"})
    robot.click(control);
  robot.finish_searches();
  robot.click("Step scrubber");
  run_frames(state, robot, "b2");
}

void learn_puzzle(benchmark::State& state) {
  Robot robot({}, kScreen);
  robot.click("Workspace: Learn");
  robot.click("win");
  run_frames(state, robot, "a1");
}

BENCHMARK(baseline_empty_tic_tac_toe)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(middle_game_all_overlays)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(analyze_with_review)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(stepping_through_a_game_in_analyze)->Unit(benchmark::kMicrosecond)->Iterations(720);
BENCHMARK(editing_among_100000_variations)->Unit(benchmark::kMicrosecond)->Iterations(280);
BENCHMARK(going_back_in_a_million_set_ups)->Unit(benchmark::kMicrosecond)->Iterations(280);
BENCHMARK(lab_weights)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(lab_whole_minimax_tree)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(learn_puzzle)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(walking_a_million_nodes)->Unit(benchmark::kMicrosecond)->Iterations(1000);
BENCHMARK(scrolling_150000_games)->Unit(benchmark::kMicrosecond)->Iterations(1000);

}  // namespace
}  // namespace stonelens::test

BENCHMARK_MAIN();
