#include "engine/surroundings.hpp"

#include <algorithm>
#include <cmath>

namespace stonelens::engine {
namespace {

using rows::Reading;
using rows::Use;
using Slopes = std::array<double, rows::kInputs>;

/// The definition of what `Network::value` computes quickly.
Network::Lanes features_at(const SearchBoard& board, const Network& network, Point point) {
  Network::Lanes sum = network.row(rows::of(Use::Threshold, board.situation()));
  const auto add = [&](Reading reading, Point where) {
    for (const Owner owner : kOwners) {
      const int number = board.combination(Spot(where), board.side_of(owner)).number();
      const Network::Lanes& lanes = network.reading(reading, owner, number);
      for (int lane = 0; lane < kLanes; ++lane) {
        sum.each[lane] = static_cast<std::int16_t>(sum.each[lane] + lanes.each[lane]);
      }
    }
  };
  add(Reading::Center, point);
  for (int y = point.y - 1; y <= point.y + 1; ++y) {
    for (int x = point.x - 1; x <= point.x + 1; ++x) add(Reading::Neighbor, {x, y});
  }
  for (std::int16_t& lane : sum.each) lane = std::clamp<std::int16_t>(lane, 0, kStrongestFeature);
  return sum;
}

/// How many terms one more of each input would add.
Slopes slopes_at(const Network& network, const Network::Inputs& inputs, Situation situation) {
  const Network::Hidden units = network.hidden(inputs, situation);
  const Network::Lanes& output = network.row(rows::of(Use::Output, situation));
  Slopes slopes{};
  for (int input = 0; input < rows::kInputs; ++input) {
    double slope = input < kLanes ? network.row(rows::of(Use::Direct, situation)).each[input] : 0;
    for (int unit = 0; unit < kLanes; ++unit) {
      const double weight = network.row(rows::kHidden + input).each[unit];
      if (units[unit] > 0) slope += weight * output.each[unit] / kNetworkUnit;
    }
    slopes[input] = slope * kTermsPerLogit / kNetworkUnit;
  }
  return slopes;
}

int sum_of_lines_at(const SearchBoard& board, Spot spot) {
  int sum = 0;
  for (const Side side : kSides) {
    sum += board.model()
               .increments(side)[board.combination(spot, side).number()]
               .lanes[Accumulator::lane(board.turn(), board.situation())];
  }
  return sum;
}

}  // namespace

Surroundings surroundings_of(const SearchBoard& board) {
  const Network* network = board.model().network(board.turn());
  if (network == nullptr) return {};
  const std::vector<Point> points = board.size().points();
  std::vector<Network::Lanes> features;
  std::array<int, kLanes> sums{};
  Network::Lanes peaks;
  std::array<int, kLanes> at_peak{};
  for (const Point point : points) {
    const Network::Lanes& lanes = features.emplace_back(features_at(board, *network, point));
    for (int lane = 0; lane < kLanes; ++lane) {
      sums[lane] += lanes.each[lane];
      if (lanes.each[lane] > peaks.each[lane]) at_peak[lane] = 0;
      peaks.each[lane] = std::max(peaks.each[lane], lanes.each[lane]);
      at_peak[lane] += lanes.each[lane] == peaks.each[lane] ? 1 : 0;
    }
  }
  const Network::Inputs inputs = Network::inputs(sums, peaks, board.sum_of_lines());
  const Slopes slopes = slopes_at(*network, inputs, board.situation());

  Surroundings found{.rest = network->head(inputs, board.situation())};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Spot spot(points[i]);
    if (!board.is_empty(spot)) continue;
    double share = slopes.back() * sum_of_lines_at(board, spot) / kTermsPerLogit;
    for (int lane = 0; lane < kLanes; ++lane) {
      const double feature = static_cast<double>(features[i].each[lane]) / kNetworkUnit;
      share += slopes[lane] * feature / kSumPerInput;
      // Points that tie share the peak, so that mirror images get the same.
      if (features[i].each[lane] == peaks.each[lane]) {
        share += slopes[kLanes + lane] * feature / at_peak[lane];
      }
    }
    const auto value = static_cast<int>(std::lround(share));
    if (value != 0) found.shares.push_back({points[i], value});
    found.rest -= value;
  }
  return found;
}

}  // namespace stonelens::engine
