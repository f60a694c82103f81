#include "engine/pattern_table.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "engine/per_rule.hpp"
#include "rules/run.hpp"

namespace stonelens::engine {
namespace {

/// What one side sees when it looks outward from a stone.
struct View {
  static constexpr std::size_t kCount = std::size_t{4} << kReach;

  int room = 0;          ///< Points before the first obstacle.
  unsigned stones = 0;   ///< The side's own among them, the nearest lowest.
  bool opposed = false;  ///< The obstacle is a stone and not the edge.

  std::size_t number() const { return (2 * ((1U << room) | stones)) + (opposed ? 1 : 0); }
  int run() const { return std::countr_one(stones); }
  bool is_open() const { return run() < room; }
  bool is_empty(int at) const { return (stones & (1U << at)) == 0; }
  View with_stone(int at) const { return {room, stones | (1U << at), opposed}; }
  View blocked() const { return {run(), (1U << run()) - 1, true}; }
};

/// `outward` has the nearest point lowest.
View view_of(LineBits outward, Side side) {
  View view;
  for (; view.room < kReach; ++view.room, outward >>= 2U) {
    const LineBits code = outward & 3U;
    view.opposed = code == line_code(stone_of(opponent(side)));
    if (view.opposed || code == line_code(Cell::OffBoard)) break;
    if (code == line_code(stone_of(side))) view.stones |= 1U << view.room;
  }
  return view;
}

constexpr Pattern one_stone_short_of(Pattern pattern) {
  switch (pattern) {
    case Pattern::Five: return Pattern::Four;
    case Pattern::StraightFour: return Pattern::Three;
    case Pattern::DoubleFour:
    case Pattern::Four: return Pattern::BlockedThree;
    case Pattern::Three: return Pattern::OpenTwo;
    case Pattern::BlockedThree: return Pattern::BlockedTwo;
    case Pattern::OpenTwo:
    case Pattern::BlockedTwo: return Pattern::Room;
    case Pattern::Room:
    case Pattern::Overline:
    case Pattern::None: break;
  }
  return Pattern::None;
}

/// The definition: a five is what the rule says, and any other pattern is named after the best
/// that one more stone makes of it.
class Classifier {
 public:
  struct Class {
    Pattern pattern = Pattern::None;
    std::int8_t completion = 0;
  };

  Classifier(Rule rule, Side side) : rules_{.rule = rule}, side_(side) {}

  Class operator()(View before, View after) {
    std::optional<Class>& known = known_[(before.number() * View::kCount) + after.number()];
    if (!known) known = derive(before, after);
    return *known;
  }

 private:
  bool wins(View before, View after) const {
    const auto end = [&](View view) {
      return view.opposed && !view.is_open() ? stone_of(opponent(side_)) : Cell::Empty;
    };
    const Segment span = {.length = before.run() + 1 + after.run()};
    return is_winning({span, end(before), end(after)}, side_, rules_);
  }

  /// Either end wins even after the other is taken, which caro needs.
  bool is_straight(View before, View after) const {
    return before.is_open() && after.is_open() &&
           wins(before.with_stone(before.run()), after.blocked()) &&
           wins(before.blocked(), after.with_stone(after.run()));
  }

  Class derive(View before, View after) {
    if (wins(before, after)) return {Pattern::Five};
    const int run = before.run() + 1 + after.run();
    if (run > kFive) return {Pattern::Overline};

    Class result;
    int completions = 0;
    const auto consider = [&](int steps, Class next) {
      result.pattern = std::max(result.pattern, one_stone_short_of(next.pattern));
      if (next.pattern != Pattern::Five) return;
      result.completion = static_cast<std::int8_t>(steps);
      ++completions;
    };
    for (int at = 0; at < before.room; ++at) {
      if (before.is_empty(at)) consider(-1 - at, (*this)(before.with_stone(at), after));
    }
    for (int at = 0; at < after.room; ++at) {
      if (after.is_empty(at)) consider(1 + at, (*this)(before, after.with_stone(at)));
    }
    if (completions > 1 && run < kFive - 1) result.pattern = Pattern::DoubleFour;
    if (run == kFive - 1 && is_straight(before, after)) result.pattern = Pattern::StraightFour;
    return result;
  }

  RuleSet rules_;
  Side side_;
  std::vector<std::optional<Class>> known_{View::kCount * View::kCount};
};

}  // namespace

PatternTable::PatternTable(Rule rule) {
  std::vector<PerSide<View>> halves;
  std::vector<std::size_t> numbers;
  for (LineBits outward = 0; outward < kHalves; ++outward) {
    const PerSide<View> half = {view_of(outward, Side::Black), view_of(outward, Side::White)};
    const std::size_t number = (half.black.number() * View::kCount) + half.white.number();
    const auto found = std::ranges::find(numbers, number);
    after_[outward] = static_cast<std::uint16_t>(found - numbers.begin());
    if (found != numbers.end()) continue;
    numbers.push_back(number);
    halves.push_back(half);
  }
  for (LineBits inward = 0; inward < kHalves; ++inward) {
    before_[inward] = static_cast<std::uint32_t>(after_[reversed_half(inward)] * halves.size());
  }

  Classifier as_black(rule, Side::Black);
  Classifier as_white(rule, Side::White);
  const auto packed = [](int low, int high) {
    return static_cast<std::uint8_t>(low + (16 * high));
  };
  for (const PerSide<View>& before : halves) {
    for (const PerSide<View>& after : halves) {
      const auto black = as_black(before.black, after.black);
      const auto white = as_white(before.white, after.white);
      patterns_.push_back(packed(static_cast<int>(black.pattern), static_cast<int>(white.pattern)));
      completions_.push_back(packed(black.completion + kReach, white.completion + kReach));
    }
  }
}

const PatternTable& PatternTable::of(Rule rule) {
  static PerRule<PatternTable> tables;
  return tables.get(rule, [&] { return PatternTable(rule); });
}

}  // namespace stonelens::engine
