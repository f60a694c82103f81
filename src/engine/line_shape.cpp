#include "engine/line_shape.hpp"

#include "base/translation.hpp"
#include "engine/per_rule.hpp"

namespace stonelens::engine {
namespace {

/// Names the shape of one side's stone in the middle of a window.
class Grader {
 public:
  Grader(Rule rule, Side side)
      : table_(PatternTable::of(rule)),
        side_(side),
        has_fouls_(side == Side::Black && traits(rule).fouls == FoulRule::Renju),
        ends_block_(!traits(rule).blocked_five_wins) {}

  LineShape operator()(LineBits window) const {
    using enum LineShape;
    switch (pattern(window)) {
      case Pattern::None: break;
      case Pattern::Overline: return has_fouls_ ? Foul : Dead;
      case Pattern::Room: return graded(ways(window, Pattern::OpenTwo), 1, 5, BlockedOne);
      case Pattern::BlockedTwo: return BlockedTwo;
      case Pattern::OpenTwo: return graded(ways(window, Pattern::Three), 3, 4, NarrowTwo);
      case Pattern::BlockedThree: return run(window) == 3 ? BlockedThree : SplitThree;
      case Pattern::Three: return ways(window, Pattern::StraightFour) > 1 ? WideThree : NarrowThree;
      case Pattern::Four: return Four;
      case Pattern::DoubleFour:
        if (has_fouls_) return Foul;
        return ends_block_ ? Four : OpenFour;  // In caro one block may be the other five's end.
      case Pattern::StraightFour: return OpenFour;
      case Pattern::Five: return Five;
    }
    return Dead;
  }

 private:
  static LineShape graded(int ways, int second_from, int third_from, LineShape first) {
    const int above = (ways >= second_from ? 1 : 0) + (ways >= third_from ? 1 : 0);
    return static_cast<LineShape>(static_cast<int>(first) + above);
  }

  Pattern pattern(LineBits window) const {
    return static_cast<Pattern>((table_.patterns(window) >> (side_ == Side::Black ? 0 : 4)) & 15);
  }

  int ways(LineBits window, Pattern next) const {
    int found = 0;
    for (int steps = 2 - kFive; steps <= kFive - 2; ++steps) {
      if (steps == 0 || !has_cell(window, steps, Cell::Empty)) continue;
      found += pattern(with_cell(window, steps, stone_of(side_))) == next ? 1 : 0;
    }
    return found;
  }

  int run(LineBits window) const {
    int length = 1;
    for (const int sign : {-1, 1}) {
      for (int i = 1; i < kFive && has_cell(window, sign * i, stone_of(side_)); ++i) ++length;
    }
    return length;
  }

  const PatternTable& table_;
  Side side_;
  bool has_fouls_;
  bool ends_block_;
};

/// The points of a half window up to the edge or the reach. The nearest is lowest.
LineBits visible(LineBits outward, int reach) {
  int seen = 0;
  while (seen < reach && ((outward >> (2 * seen)) & 3U) != line_code(Cell::OffBoard)) ++seen;
  return outward & ((LineBits{1} << (2 * seen)) - 1);
}

int reach_under(const RuleTraits& rule) {
  const bool any_five_wins =
      rule.overline_wins.black && rule.overline_wins.white && rule.blocked_five_wins;
  return any_five_wins ? kReach - 1 : kReach;
}

}  // namespace

std::string_view to_string(LineShape shape) {
  constexpr std::array<Message, kLineShapes> kNames = {
      msg("dead line"),  msg("foul"),        msg("blocked one"),   msg("narrow one"),
      msg("open one"),   msg("blocked two"), msg("narrow two"),    msg("open two"),
      msg("wide two"),   msg("split three"), msg("blocked three"), msg("narrow three"),
      msg("open three"), msg("four"),        msg("open four"),     msg("five")};
  return kNames[static_cast<std::size_t>(shape)].english;
}

ShapeTable::ShapeTable(Rule rule) : reach_(reach_under(traits(rule))) {
  std::vector<LineBits> halves;
  for (LineBits outward = 0; outward < kHalves; ++outward) {
    const LineBits seen = visible(outward, reach_);
    after_[outward] = seen == outward ? static_cast<std::uint16_t>(halves.size()) : after_[seen];
    if (seen == outward) halves.push_back(outward);
  }
  for (LineBits inward = 0; inward < kHalves; ++inward) {
    before_[inward] = static_cast<std::uint32_t>(after_[reversed_half(inward)] * halves.size());
  }

  const Grader as_black(rule, Side::Black);
  const Grader as_white(rule, Side::White);
  const std::size_t count = halves.size();
  shapes_.resize(count * count);
  for (std::size_t before = 0; before < count; ++before) {
    const LineBits inward = reversed_half(halves[before]);
    for (std::size_t after = 0; after <= before; ++after) {
      const LineBits window = inward | (halves[after] << (kHalfBits + 2));
      const auto pair = static_cast<std::uint8_t>(static_cast<int>(as_black(window)) +
                                                  (16 * static_cast<int>(as_white(window))));
      shapes_[(before * count) + after] = pair;
      shapes_[(after * count) + before] = pair;
    }
  }
}

const ShapeTable& ShapeTable::of(Rule rule) {
  static PerRule<ShapeTable> tables;
  return tables.get(rule, [&] { return ShapeTable(rule); });
}

}  // namespace stonelens::engine
