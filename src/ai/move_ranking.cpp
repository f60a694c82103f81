#include "ai/move_ranking.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "base/yield.hpp"
#include "rules/equal_moves.hpp"
#include "rules/fouls.hpp"
#include "rules/game.hpp"

namespace stonelens::ai {
namespace {

using engine::Line;

/// For the side that makes the first of the line's first `length` moves.
void judge_by_search(const Position& position, Line& line, std::size_t length, std::uint64_t nodes,
                     SearchBudget& budget) {
  line.moves.resize(length);
  Game game = Game::from(position);
  for (const Point point : line.moves) game.play({game.position().turn, point});
  // Without a reply, the last move has won or filled the board.
  Line reply{.score = -Line::kWin, .win_rate = 0};
  if (game.outcome().status == Status::Draw) reply = {};
  if (auto found = budget.search(game.position(), nodes); !found.empty()) reply = found.front();
  for (const Point move : std::views::reverse(line.moves)) reply = reply.led_by(move);
  line = std::move(reply);
}

}  // namespace

SearchBudget::SearchBudget(SearchFunction search, const engine::Limits& limits,
                           std::stop_token stop)
    : search_(std::move(search)), stop_(std::move(stop)), nodes_(limits.nodes) {
  constexpr std::uint64_t kUsualNodes = 1'000'000;
  // For the work between the searches.
  constexpr int kReservedPart = 10;
  if (const auto time = limits.usual_time ? limits.usual_time : limits.time)
    deadline_ = std::chrono::steady_clock::now() + *time - (*time / kReservedPart);
  if (!deadline_ && !nodes_) nodes_ = kUsualNodes;
}

std::optional<std::chrono::milliseconds> SearchBudget::time_left() const {
  if (!deadline_) return std::nullopt;
  return std::chrono::floor<std::chrono::milliseconds>(
      std::max(*deadline_ - std::chrono::steady_clock::now(), {}));
}

std::uint64_t SearchBudget::share(std::size_t parts) const {
  // A slow machine's speed. A faster one has more time left for its later searches.
  constexpr std::uint64_t kNodesPerMillisecond = 500;
  std::uint64_t left = nodes_ ? *nodes_ - std::min(*nodes_, spent_) : UINT64_MAX;
  if (const auto time = time_left()) left = std::min(left, time->count() * kNodesPerMillisecond);
  return std::max<std::uint64_t>(left / std::max<std::size_t>(parts, 1), 1);
}

SearchBudget SearchBudget::take_most() {
  engine::Limits most;
  if (const auto time = time_left()) most.time = *time * 3 / 4;
  if (nodes_) most.nodes = (*nodes_ - std::min(*nodes_, spent_)) / 4 * 3;
  spent_ += most.nodes.value_or(0);
  return {search_, most, stop_};
}

bool SearchBudget::is_over() const {
  return should_stop(stop_) || time_left() == std::chrono::milliseconds(0);
}

std::vector<Line> SearchBudget::search(const Position& position, std::uint64_t nodes,
                                       engine::Limits limits) {
  if (outcome_of(position).is_over()) return {};
  limits.nodes = std::max<std::uint64_t>(nodes, 1);
  limits.time = time_left();
  engine::Report report = search_(position, limits);
  spent_ += report.nodes;
  return std::move(report.lines);
}

std::vector<Line> rank_lines(std::vector<Line> lines, int target, std::size_t finalists,
                             const SearchBudget& budget, const LineJudge& judge) {
  std::vector<std::size_t> rounds = {lines.size()};
  while (rounds.back() > finalists) rounds.push_back(std::max(finalists, rounds.back() / 2));
  for (Line& line : lines) line.is_scored = false;
  for (std::size_t round = 0; round < rounds.size(); ++round) {
    const auto field = std::span(lines).first(rounds[round]);
    const std::uint64_t nodes = budget.share((rounds.size() - round) * field.size());
    for (Line& line : field) {
      if (budget.is_over()) break;
      judge(line, nodes);
    }
    std::ranges::stable_sort(field, {}, [&](const Line& line) {
      return std::pair(!line.is_scored, std::abs(line.score - target));
    });
  }
  return lines;
}

std::vector<Line> rank_moves(const Position& position,
                             const std::vector<std::vector<Point>>& sequences, int target,
                             std::size_t finalists, SearchBudget& budget) {
  std::vector<Line> lines;
  lines.reserve(sequences.size());
  for (const std::vector<Point>& moves : sequences) lines.push_back({moves});
  return rank_lines(std::move(lines), target, finalists, budget,
                    [&](Line& line, std::uint64_t nodes) {
                      judge_by_search(position, line, sequences.front().size(), nodes, budget);
                    });
}

std::vector<Point> moves_near_stones(const Position& position) {
  constexpr int kFarthest = 4;
  const std::vector<Point> stones = position.board.stones();
  std::vector<Point> points = legal_points(position);
  std::erase_if(points, [&](Point point) {
    const auto is_near = [&](Point stone) { return steps_between(stone, point) <= kFarthest; };
    return !stones.empty() && std::ranges::none_of(stones, is_near);
  });
  return distinct_moves(position.board, points);
}

std::vector<Line> balancing_moves(const Position& position, int target, std::size_t finalists,
                                  SearchBudget& budget) {
  std::vector<std::vector<Point>> sequences;
  for (const Point point : moves_near_stones(position)) sequences.push_back({point});
  return rank_moves(position, sequences, target, finalists, budget);
}

std::vector<Point> balancing_pair(const Position& position, int target, SearchBudget& budget) {
  constexpr int kFirstMoves = 4;
  constexpr std::size_t kPartsForFirstMoves = 8;
  std::vector<std::vector<Point>> pairs;
  // After a strong move, the replies span the widest range of scores.
  for (const Line& first :
       budget.search(position, budget.share(kPartsForFirstMoves), {.lines = kFirstMoves})) {
    const Position next = position.after(first.moves.front());
    if (outcome_of(next).is_over()) continue;
    for (const Point reply : moves_near_stones(next)) pairs.push_back({first.moves.front(), reply});
  }
  if (pairs.empty()) return {};
  std::vector<Point> best = rank_moves(position, pairs, target, 2, budget).front().moves;
  best.resize(2);
  return best;
}

}  // namespace stonelens::ai
