#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/report.hpp"
#include "rules/position.hpp"

/// Judging moves one by one, where a single search would look only for the best.
namespace stonelens::ai {

/// Any engine's search.
using SearchFunction = std::function<engine::Report(const Position&, const engine::Limits&)>;

/// Many short searches that share the nodes and the time of one.
class SearchBudget {
 public:
  /// With neither limit it takes a million nodes.
  SearchBudget(SearchFunction search, const engine::Limits& limits, std::stop_token stop = {});

  /// An equal part of what is left, and at least one.
  std::uint64_t share(std::size_t parts) const;
  /// Takes three quarters of what is left out of this budget.
  SearchBudget take_most();
  bool is_over() const;
  /// Empty if the game is over or there is no legal move.
  std::vector<engine::Line> search(const Position& position, std::uint64_t nodes,
                                   engine::Limits limits = {});
  std::uint64_t nodes_spent() const { return spent_; }

 private:
  std::optional<std::chrono::milliseconds> time_left() const;

  SearchFunction search_;
  std::stop_token stop_;
  std::optional<std::uint64_t> nodes_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
  std::uint64_t spent_ = 0;
};

/// Fills in the score of a line's moves, for the side that makes the first, with so many nodes.
using LineJudge = std::function<void(engine::Line& line, std::uint64_t nodes)>;

/// Successive halving: each round judges the better half of the last one's lines more deeply, down
/// to `finalists`. Returns all of them, those nearest the target score first.
std::vector<engine::Line> rank_lines(std::vector<engine::Line> lines, int target,
                                     std::size_t finalists, const SearchBudget& budget,
                                     const LineJudge& judge);

/// The same for sequences of legal moves, each judged by a search of the position after it.
std::vector<engine::Line> rank_moves(const Position& position,
                                     const std::vector<std::vector<Point>>& sequences, int target,
                                     std::size_t finalists, SearchBudget& budget);

/// The distinct legal moves that are at most four points from a stone, or all if there is none.
std::vector<Point> moves_near_stones(const Position& position);

/// Those moves, the one that leaves the mover's score nearest the target first.
std::vector<engine::Line> balancing_moves(const Position& position, int target,
                                          std::size_t finalists, SearchBudget& budget);
/// A move and a reply that do so. Empty if there is no such pair.
std::vector<Point> balancing_pair(const Position& position, int target, SearchBudget& budget);

}  // namespace stonelens::ai
