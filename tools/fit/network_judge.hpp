#pragma once

#include <array>
#include <vector>

#include "fit/scenes.hpp"

namespace stonelens::fit {

/// A row of the network in real numbers.
using Row [[gnu::vector_size(engine::kLanes * sizeof(float))]] = float;
using Rows = std::vector<Row>;

/// `engine::Network` in real numbers: its losses on scenes, and their slopes by backpropagation.
class NetworkJudge {
 public:
  /// They must outlive it, and may change only right after `take_slopes`.
  explicit NetworkJudge(const Rows& weights) : weights_(weights) {}

  /// How far the win rate diverges from the scene's, by Kullback and Leibler.
  float value_loss(const Scene& scene);
  /// The cross-entropy of the best move. Zero without candidates.
  float order_loss(const Scene& scene);
  /// Of all losses since the last call.
  Rows take_slopes();

 private:
  using Reading = engine::rows::Reading;

  static constexpr int kStride = Scene::kSide + (2 * engine::kSight);
  static constexpr int kPoints = Scene::kSide * Scene::kSide;
  /// The board, with a margin of zeros.
  using Grid = std::array<Row, std::size_t{kStride} * kStride>;

  /// The readings of a combination, which has ten terms in each.
  struct Sums {
    std::array<Row, engine::rows::kReadings.size()> values{};
    std::array<Row, engine::rows::kReadings.size()> slopes{};
  };
  struct Move {
    std::array<Row, kDirections.size()> lines{};
    std::array<Row, kDirections.size()> gates{};
    Row features{};
    float odds = 0;
  };
  struct Pooled {
    Row sums{};
    Row peaks{};
  };

  static int place_of(int point) {
    return (((point / Scene::kSide) + engine::kSight) * kStride) + (point % Scene::kSide) +
           engine::kSight;
  }

  void know(const Scene& scene);
  Row read(const Scene& scene, Reading reading, int point) const;
  void blame(const Scene& scene, Reading reading, int point, const Row& slope);
  void sum_blocks();
  Pooled pool(const Scene& scene);
  void blame_points(const Scene& scene, const Row& peaks, const Pooled& slopes);
  Move judge(const Scene& scene, const Scene::Candidate& candidate) const;
  void blame_move(const Scene& scene, const Scene::Candidate& candidate, const Move& move,
                  float error);

  const Rows& weights_;
  Rows slopes_ = Rows(engine::rows::kCount);
  /// The mover's combinations, then the opponent's.
  std::vector<Sums> sums_{std::size_t{2} * engine::Combination::kCount};
  std::vector<bool> is_known_ = std::vector<bool>(sums_.size());
  std::vector<int> known_;
  std::vector<Move> moves_;
  Grid grid_{};
  Grid other_{};
  Grid threes_{};
};

}  // namespace stonelens::fit
