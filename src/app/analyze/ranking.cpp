#include "app/analyze/ranking.hpp"

#include "ai/move_ranking.hpp"
#include "rules/equal_moves.hpp"

namespace stonelens::app {
namespace {

std::vector<engine::Line> lines_for_aim(const EngineRequest& request, ai::SearchBudget& budget) {
  // More than any procedure but Yamaguchi's can ask for.
  constexpr std::size_t kDeepestOffers = 16;
  constexpr std::size_t kPartsForBest = 8;
  const Position& position = request.position;
  if (request.aim == Aim::FifthMoves) {
    std::vector<std::vector<Point>> moves;
    for (const Point point : distinct_moves(position.board, position.board.find(Cell::Empty)))
      moves.push_back({point});
    return ai::rank_moves(position, moves, engine::Line::kWin, kDeepestOffers, budget);
  }
  // The best move comes first, since the position's value is read from it.
  std::vector<engine::Line> lines = budget.search(position, budget.share(kPartsForBest));
  const auto count = static_cast<std::size_t>(request.limits.lines);
  const std::vector<engine::Line> even = ai::balancing_moves(position, 0, count, budget);
  std::ranges::copy(std::span(even).first(std::min(count, even.size())), std::back_inserter(lines));
  return lines;
}

}  // namespace

EngineOutput rank_for_aim(protocol::SearchEngine& engine, const EngineRequest& request,
                          EngineOutput output, const Work<EngineOutput>& work) {
  constexpr std::uint64_t kFirstNodes = 100'000;
  constexpr std::uint64_t kMostNodes = 10'000'000'000;
  engine::Report pass;
  const auto search = [&](const Position& position, const engine::Limits& limits) {
    if (output.failure) return engine::Report{};
    const auto report = engine.search(position, {}, limits, work.stop);
    if (!report) output.failure = report.error();
    if (report && !report->lines.empty() && !report->lines.front().is_scored)
      output.failure = Problem{tr("this engine gives no scores, so it cannot compare moves")};
    if (output.failure) return engine::Report{};
    pass.depth = report->depth;
    pass.nodes += report->nodes;
    pass.time += report->time;
    return *report;
  };
  for (std::uint64_t nodes = kFirstNodes; nodes < kMostNodes; nodes *= 3) {
    ai::SearchBudget budget(search, {.nodes = nodes}, work.stop);
    pass.lines = lines_for_aim(request, budget);
    if (output.failure || work.stop.stop_requested()) break;
    if (pass.nodes < output.report.nodes) continue;
    output.report = pass;
    work.show(output);
  }
  return output;
}

}  // namespace stonelens::app
