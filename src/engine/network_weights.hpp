#pragma once

#include <array>
#include <cstdint>

#include "engine/weights.hpp"

/// The fitted numbers of the network, in rows of one number for each lane.
namespace stonelens::engine {

inline constexpr int kLanes = 16;

namespace rows {

/// The four ways in which the network reads a point.
enum class Reading : std::uint8_t {
  Center,    ///< For the value of that point.
  Neighbor,  ///< For the value of each point of its 3x3 block.
  Move,      ///< For the priority of a move there.
  InLine,    ///< For the priority of moves in line with it.
};

inline constexpr std::array<Reading, 4> kReadings = {Reading::Center, Reading::Neighbor,
                                                     Reading::Move, Reading::InLine};

/// A reading has, for each owner, the terms of a `layout` block and then one for a stone.
inline constexpr int kStone = layout::kBlock;
inline constexpr int kTerms = kStone + 1;

/// Calls `visit` with each term of a combination. A point that makes no two has none, so that the
/// size of the board does not matter.
void for_each_term(int combination, auto visit) {
  const ShapeSet& shapes = all_shape_sets()[combination];
  if (combination == Combination::kStone) {
    visit(kStone);
  } else if (shapes.front() >= LineShape::BlockedTwo) {
    layout::for_each_term(shapes, visit);
  }
}

constexpr int terms(Reading reading, Owner owner) {
  return ((2 * static_cast<int>(reading)) + static_cast<int>(owner)) * kTerms;
}

/// What each situation has a row of its own for.
enum class Use : std::uint8_t { Threshold, Direct, HiddenBias, Output, MoveBias, Priority };

inline constexpr int kUses = 6;
inline constexpr int kFirstUse = 2 * static_cast<int>(kReadings.size()) * kTerms;

constexpr int of(Use use, Situation situation) {
  return kFirstUse + (static_cast<int>(use) * static_cast<int>(kSituations.size())) +
         static_cast<int>(situation);
}

/// The head reads each lane's sum over the board, each lane's peak, and the sum of the lines.
inline constexpr int kInputs = (2 * kLanes) + 1;
/// A row for each input, with its weight for each hidden unit.
inline constexpr int kHidden = kFirstUse + (kUses * static_cast<int>(kSituations.size()));

/// How much a move's shape in a direction lets the points of that line count.
constexpr int gate(Owner owner, LineShape shape) {
  return kHidden + kInputs + (static_cast<int>(owner) * kLineShapes) + layout::line(shape);
}
/// By the offset from the owner's last move.
constexpr int nearness(Owner owner) {
  return kHidden + kInputs + (2 * kLineShapes) + (static_cast<int>(owner) * layout::kOffsets);
}
inline constexpr int kCount = nearness(Owner::Opponent) + layout::kOffsets;

}  // namespace rows

/// A weight of this much stands for one.
inline constexpr int kNetworkUnit = 256;
/// No weight outside the readings is larger, so that the head cannot overflow on any board.
inline constexpr int kLargestHeadWeight = 3 * kNetworkUnit;
/// A point's features are cut off here, so that the sum of a row fits a lane.
inline constexpr std::int16_t kStrongestFeature = (8 * kNetworkUnit) - 1;
/// An input of this much stands for one, and a lane's sum makes one by this much.
inline constexpr int kInputUnit = 128;
inline constexpr int kSumPerInput = 8;
/// How far along its lines a move's priority looks.
inline constexpr int kSight = 3;
/// The network judges only moves whose priority by their own shapes is this close to the highest.
inline constexpr int kJudgedGap = 4 * kPriorityPerLogit;

/// For one kind of mover.
using NetworkWeights = std::array<std::int16_t, std::size_t{rows::kCount} * kLanes>;

/// Who has a network of their own.
enum class NetworkKind : std::uint8_t { Freestyle, Standard, Caro, RenjuBlack, RenjuWhite };

inline constexpr std::array<NetworkKind, 5> kNetworkKinds = {
    NetworkKind::Freestyle, NetworkKind::Standard, NetworkKind::Caro, NetworkKind::RenjuBlack,
    NetworkKind::RenjuWhite};

/// Renju's serve casual too, and caro's both kinds of caro.
NetworkKind network_kind(Rule rule, Side mover);
const NetworkWeights& fitted_network(NetworkKind kind);

/// Written by `stonelens-fit`.
extern const NetworkWeights kFreestyleNetwork;
extern const NetworkWeights kStandardNetwork;
extern const NetworkWeights kCaroNetwork;
extern const NetworkWeights kRenjuBlackNetwork;
extern const NetworkWeights kRenjuWhiteNetwork;

}  // namespace stonelens::engine
