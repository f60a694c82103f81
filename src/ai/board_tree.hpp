#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/tree_search.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

/// Up to this many points a search tries every legal move; on more, only those next to a stone.
inline constexpr int kMostPointsForAllMoves = 16;

/// The game from a position, down to a depth. There it is valued by its **open lines**: each
/// stretch of the winning length that holds one side's stones only gives that side the weight
/// for so many stones.
class BoardTree final : public GameTree {
 public:
  /// A depth of 0 stands for the usual one.
  BoardTree(const Position& position, int depth, const LineWeights& weights = {});

  int depth() const { return depth_; }
  bool reaches_the_end() const { return depth_ >= empty_points_; }
  ValueScale scale() const { return scale_; }

  std::optional<Leaf> leaf() const override;
  int estimate() const override;
  std::vector<Point> moves(bool best_first) const override;
  std::uint64_t key() const override { return key_; }
  void play(Point move) override;
  void undo(Point move) override;

 private:
  struct Spot {
    std::vector<std::size_t> lines;
    PerSide<std::uint64_t> keys;
    int neighbors = 0;
  };

  std::size_t index(Point point) const { return (point.y * position_.rules.size.width) + point.x; }
  int worth_to_max(PerSide<int> stones) const;
  /// Adds or takes away one stone in everything but the board.
  void count_stone(Point point, Side side, int change);
  std::vector<Point> legal_points(bool near_stones) const;
  std::int64_t priority_of(Point move) const;

  Position position_;
  Side max_;
  int empty_points_;  ///< At the root.
  int depth_;
  LineWeights weights_;
  ValueScale scale_;
  std::vector<Spot> spots_;
  std::vector<PerSide<int>> lines_;  ///< The stones on each.
  std::int64_t lead_ = 0;
  int ply_ = 0;
  std::optional<Side> winner_;
  std::uint64_t key_ = 0;
};

}  // namespace stonelens::ai
