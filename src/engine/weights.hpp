#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/combination.hpp"

/// The fitted numbers of the evaluation and of the move order, and where each one is kept.
namespace stonelens::engine {

/// A shape is worth more or less as the mover is free to use it, so each has weights of its own.
enum class Situation : std::uint8_t {
  Calm,
  Attacking,   ///< The mover can play a fork, or a four that makes more.
  Pressed,     ///< The opponent could play a fork.
  Threatened,  ///< The opponent could play an open four.
};

inline constexpr std::array kSituations = {Situation::Calm, Situation::Attacking,
                                           Situation::Pressed, Situation::Threatened};

/// Whose stone a shape is about.
enum class Owner : std::uint8_t { Mover, Opponent };

inline constexpr std::array kOwners = {Owner::Mover, Owner::Opponent};

/// A score of this much multiplies the odds of winning by e.
inline constexpr int kScorePerLogit = 200;
/// The evaluation's terms are this much finer than a score.
inline constexpr int kTermsPerScore = 4;
inline constexpr int kTermsPerLogit = kScorePerLogit * kTermsPerScore;
/// A priority of this much makes a move e times as likely to be the best.
inline constexpr int kPriorityPerLogit = 64;

namespace layout {

/// A block has a weight for each shape, then one for each pair of shapes that cross on a point.
inline constexpr int kBlock = kLineShapes + (kLineShapes * (kLineShapes + 1) / 2);
/// Offsets from an earlier move count up to this far, and the same in all eight directions.
inline constexpr int kFar = 5;
inline constexpr int kOffsets = (kFar + 1) * (kFar + 2) / 2;

constexpr int unordered(int a, int b) {
  return (std::max(a, b) * (std::max(a, b) + 1) / 2) + std::min(a, b);
}
constexpr int line(LineShape shape) {
  return static_cast<int>(shape);
}
constexpr int crossing(LineShape a, LineShape b) {
  return kLineShapes + unordered(line(a), line(b));
}
constexpr int offset(int across, int down) {
  return unordered(std::min(std::max(across, -across), kFar),
                   std::min(std::max(down, -down), kFar));
}

/// Calls `visit` with the place in a block of each of the ten terms of a point.
constexpr void for_each_term(const ShapeSet& shapes, auto visit) {
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    visit(line(shapes[i]));
    for (std::size_t j = 0; j < i; ++j) visit(crossing(shapes[i], shapes[j]));
  }
}

inline constexpr int kTempo = 0;
/// The block that says what an empty point is worth to its owner.
constexpr int value(Owner owner) {
  return 1 + (static_cast<int>(owner) * kBlock);
}
/// The block that says how early a point is tried.
constexpr int order(Owner owner) {
  return 1 + ((2 + static_cast<int>(owner)) * kBlock);
}
/// For the order: the best shape of each side on the point.
constexpr int contest(LineShape mover, LineShape opponent) {
  return 1 + (4 * kBlock) + (line(mover) * kLineShapes) + line(opponent);
}
/// For the order: the offsets from the owner's last move.
constexpr int nearness(Owner owner) {
  return 1 + (4 * kBlock) + (kLineShapes * kLineShapes) + (static_cast<int>(owner) * kOffsets);
}
inline constexpr int kCount = nearness(Owner::Opponent) + kOffsets;

}  // namespace layout

using SituationWeights = std::array<std::int16_t, layout::kCount>;
/// For one kind of mover.
using Weights = std::array<SituationWeights, kSituations.size()>;

/// Written by `stonelens-fit`. Freestyle's serve every rule without fouls.
extern const Weights kFreestyleWeights;
extern const Weights kRenjuBlackWeights;
extern const Weights kRenjuWhiteWeights;

}  // namespace stonelens::engine
