#include "engine/network.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include "engine/search_board.hpp"

namespace stonelens::engine {
namespace {

using rows::Reading;
using rows::Use;

/// Registers of eight lanes, which every processor and browser has, and of sixteen. Sums are
/// unsigned, so that one which overflows in an absurd position wraps alike everywhere.
struct Narrow {
  using Vector [[gnu::vector_size(16)]] = std::uint16_t;
  using Signed [[gnu::vector_size(16)]] = std::int16_t;
};
struct Wide {
  using Vector [[gnu::vector_size(32)]] = std::uint16_t;
  using Signed [[gnu::vector_size(32)]] = std::int16_t;
};

template <class Width>
constexpr int kLanesOf = sizeof(typename Width::Vector) / sizeof(std::int16_t);

/// Vectors pass only by reference, since by value each width has a calling convention of its own.
template <class Width>
[[gnu::always_inline]] inline const Width::Vector& part(const Network::Lanes& lanes, int first) {
  return *reinterpret_cast<const Width::Vector*>(&lanes.each[first]);
}

/// Adds up some lanes over the board, a row at a time. A point is finished when the row below it
/// has been read.
template <class Width>
[[gnu::always_inline]] inline void pool(const Network& network, const SearchBoard& board, int first,
                                        std::array<int, kLanes>& sums, Network::Lanes& peaks) {
  using Vector = Width::Vector;
  using Signed = Width::Signed;
  const Side mover = board.turn();
  const auto [corner, size] = board.around_stones(kFive);
  const Vector threshold =
      part<Width>(network.row(rows::of(Use::Threshold, board.situation())), first);
  struct Column {
    Vector unfinished;  ///< The point above, with the two rows of its block that are read.
    Vector above;       ///< The three points above.
  };
  std::array<Column, kMaxSide> columns;
  std::fill_n(columns.begin(), size.width, Column{});

  const Signed strongest = Signed{} + kStrongestFeature;
  Signed peak{};
  for (int y = 0; y <= size.height; ++y) {
    const SearchBoard::Site* site = &board.site(Spot(Point(corner.x, corner.y + y)));
    Vector center;
    Vector right;
    const auto read_next = [&] {
      const auto [own, other] = site++->numbers(mover);
      center = part<Width>(network.reading(Reading::Center, Owner::Mover, own), first) +
               part<Width>(network.reading(Reading::Center, Owner::Opponent, other), first);
      right = part<Width>(network.reading(Reading::Neighbor, Owner::Mover, own), first) +
              part<Width>(network.reading(Reading::Neighbor, Owner::Opponent, other), first);
    };
    read_next();
    Vector two = right;
    Vector row_sum{};
    Signed row_peak{};
    for (Column& column : std::span(columns).first(size.width)) {
      const Vector own = center + threshold;
      const Vector middle = right;
      read_next();
      const Vector three = two + right;
      auto feature = __builtin_convertvector(column.unfinished + three, Signed);
      feature = feature > 0 ? feature : 0;
      feature = feature > strongest ? strongest : feature;
      row_sum += __builtin_convertvector(feature, Vector);
      row_peak = feature > row_peak ? feature : row_peak;
      column = {column.above + three + own, three};
      two = middle + right;
    }
    if (y == 0) continue;
    peak = row_peak > peak ? row_peak : peak;
    for (int lane = 0; lane < kLanesOf<Width>; ++lane) sums[first + lane] += row_sum[lane];
  }
  std::memcpy(&peaks.each[first], &peak, sizeof(peak));
}

template <class Width>
[[gnu::always_inline]] inline int value_with(const Network& network, const SearchBoard& board) {
  std::array<int, kLanes> sums{};
  Network::Lanes peaks;
  for (int first = 0; first < kLanes; first += kLanesOf<Width>) {
    pool<Width>(network, board, first, sums, peaks);
  }
  return network.head(Network::inputs(sums, peaks, board.sum_of_lines()), board.situation());
}

template <class Width>
[[gnu::always_inline]] inline int priority_with(const Network& network, const SearchBoard& board,
                                                Spot move, Situation situation,
                                                Network::Offsets offsets) {
  using Vector = Width::Vector;
  using Signed = Width::Signed;
  const Side mover = board.turn();
  const SearchBoard::Site* here = &board.site(move);
  Network::Lanes features;
  for (int first = 0; first < kLanes; first += kLanesOf<Width>) {
    const auto row = [&](int index) -> const Vector& {
      return part<Width>(network.row(index), first);
    };
    const auto add = [&](Reading reading, const SearchBoard::Site* site, Vector& sum) {
      const auto [own, other] = site->numbers(mover);
      sum += part<Width>(network.reading(reading, Owner::Mover, own), first) +
             part<Width>(network.reading(reading, Owner::Opponent, other), first);
    };
    Vector sum = row(rows::of(Use::MoveBias, situation)) +
                 row(rows::nearness(Owner::Mover) + offsets[0]) +
                 row(rows::nearness(Owner::Opponent) + offsets[1]);
    add(Reading::Move, here, sum);
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
      Vector line{};
#pragma GCC unroll 3
      for (int steps = 1; steps <= kSight; ++steps) {
        const int away = steps * Spot::stride(direction);
        add(Reading::InLine, here + away, line);
        add(Reading::InLine, here - away, line);
      }
      const Vector gate =
          row(rows::gate(Owner::Mover, board.shape(move, mover, direction))) +
          row(rows::gate(Owner::Opponent, board.shape(move, opponent(mover), direction)));
      // The factors are rounded to 16ths and 32nds first, so that the product fits a lane.
      const Vector product =
          __builtin_convertvector(__builtin_convertvector(line + 8, Signed) >> 4, Vector) *
          __builtin_convertvector(__builtin_convertvector(gate + 4, Signed) >> 3, Vector);
      sum += __builtin_convertvector(__builtin_convertvector(product, Signed) >> 1, Vector);
    }
    auto feature = __builtin_convertvector(sum, Signed);
    feature = feature > 0 ? feature : 0;
    std::memcpy(&features.each[first], &feature, sizeof(feature));
  }
  const Network::Lanes& weights = network.row(rows::of(Use::Priority, situation));
  int total = 0;
  for (int lane = 0; lane < kLanes; ++lane) total += features.each[lane] * weights.each[lane];
  return total / (kNetworkUnit * kNetworkUnit / kPriorityPerLogit);
}

[[gnu::flatten]] int plain_value(const Network& network, const SearchBoard& board) {
  return value_with<Narrow>(network, board);
}
[[gnu::flatten]] int plain_priority(const Network& network, const SearchBoard& board, Spot move,
                                    Situation situation, Network::Offsets offsets) {
  return priority_with<Narrow>(network, board, move, situation, offsets);
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2")]] int wide_value(const Network& network,
                                                     const SearchBoard& board) {
  return value_with<Wide>(network, board);
}
[[gnu::flatten, gnu::target("avx2")]] int wide_priority(const Network& network,
                                                        const SearchBoard& board, Spot move,
                                                        Situation situation,
                                                        Network::Offsets offsets) {
  return priority_with<Wide>(network, board, move, situation, offsets);
}
bool has_avx2() {
  return __builtin_cpu_supports("avx2");
}
#else
constexpr auto wide_value = plain_value;
constexpr auto wide_priority = plain_priority;
bool has_avx2() {
  return false;
}
#endif

}  // namespace

Instructions best_instructions() {
  return has_avx2() ? Instructions::Avx2 : Instructions::Plain;
}

Network::Network(const NetworkWeights& weights, Instructions instructions)
    : rows_(rows::kCount),
      readings_(rows::kReadings.size() * Combination::kCount),
      value_(instructions == Instructions::Avx2 ? wide_value : plain_value),
      priority_(instructions == Instructions::Avx2 ? wide_priority : plain_priority) {
  for (std::size_t i = 0; i < weights.size(); ++i) rows_[i / kLanes].each[i % kLanes] = weights[i];
  auto next = readings_.begin();
  for (const Reading first : {Reading::Center, Reading::Move}) {
    for (const Owner owner : kOwners) {
      for (int number = 0; number < Combination::kCount; ++number, ++next) {
        for (int i = 0; i < 2; ++i) {
          const int terms = rows::terms(static_cast<Reading>(static_cast<int>(first) + i), owner);
          Lanes sum;
          rows::for_each_term(number, [&](int term) {
            for (int lane = 0; lane < kLanes; ++lane) {
              sum.each[lane] =
                  static_cast<std::int16_t>(sum.each[lane] + rows_[terms + term].each[lane]);
            }
          });
          next->pair[i] = sum;
        }
      }
    }
  }
}

Network::Inputs Network::inputs(const std::array<int, kLanes>& sums, const Lanes& peaks,
                                int sum_of_lines) {
  Inputs inputs;
  for (int lane = 0; lane < kLanes; ++lane) {
    inputs[lane] = sums[lane] / (kSumPerInput * kNetworkUnit / kInputUnit);
    inputs[kLanes + lane] = peaks.each[lane] / (kNetworkUnit / kInputUnit);
  }
  inputs.back() = sum_of_lines * kInputUnit / kTermsPerLogit;
  return inputs;
}

Network::Hidden Network::hidden(const Inputs& inputs, Situation situation) const {
  Hidden units;
  const Lanes& bias = row(rows::of(Use::HiddenBias, situation));
  for (int unit = 0; unit < kLanes; ++unit) units[unit] = bias.each[unit] * kInputUnit;
  for (int input = 0; input < rows::kInputs; ++input) {
    const Lanes& weights = row(rows::kHidden + input);
    for (int unit = 0; unit < kLanes; ++unit) units[unit] += inputs[input] * weights.each[unit];
  }
  return units;
}

int Network::head(const Inputs& inputs, Situation situation) const {
  const Hidden units = hidden(inputs, situation);
  const Lanes& direct = row(rows::of(Use::Direct, situation));
  const Lanes& output = row(rows::of(Use::Output, situation));
  std::int64_t sum = 0;
  for (int lane = 0; lane < kLanes; ++lane) {
    sum += std::int64_t{std::max(0, units[lane]) / kNetworkUnit} * output.each[lane];
    sum += std::int64_t{inputs[lane]} * direct.each[lane];
  }
  return static_cast<int>(sum * kTermsPerLogit / (std::int64_t{kInputUnit} * kNetworkUnit));
}

}  // namespace stonelens::engine
