#include "rules/shape.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "rules/run.hpp"

namespace stonelens {
namespace {

/// The stretches through a stone that are nearest to being full.
struct Nearest {
  int gaps = kMaxSide;
  Segment span;
  std::vector<Point> last_gaps;  ///< Where a single stone fills one of them.
};

class ShapeReader {
 public:
  ShapeReader(const Board& board, const RuleSet& rules, Point point, Side side, Direction direction)
      : board_(board), rules_(rules), point_(point), side_(side), direction_(direction) {}

  Nearest nearest_five() const {
    return nearest(rules_.connect, [this](const Segment& stretch) {
      return is_winning(run_across(board_, stretch, side_), side_, rules_);
    });
  }

  Nearest nearest_straight_four() const {
    return nearest(rules_.connect - 1,
                   [this](const Segment& stretch) { return is_straight(stretch); });
  }

 private:
  /// Filled, the stretch wins at either end even after the other end is taken, which caro needs.
  bool is_straight(const Segment& four) const {
    if (!board_.is_empty(four.before()) || !board_.is_empty(four.after())) return false;
    Run backward = run_across(board_, {four.before(), direction_, four.length + 1}, side_);
    Run forward = run_across(board_, {four.first, direction_, four.length + 1}, side_);
    backward.after = forward.before = stone_of(opponent(side_));
    return is_winning(backward, side_, rules_) && is_winning(forward, side_, rules_);
  }

  struct Gaps {
    int count = 0;
    Point last;
  };

  /// Empty if an opposing stone or the edge is in the way.
  std::optional<Gaps> gaps_in(const Segment& stretch) const {
    Gaps gaps;
    for (int i = 0; i < stretch.length; ++i) {
      const Cell cell = board_[stretch[i]];
      if (stretch[i] == point_ || cell == stone_of(side_)) continue;
      if (cell != Cell::Empty) return std::nullopt;
      gaps = {gaps.count + 1, stretch[i]};
    }
    return gaps;
  }

  template <class Test>
  Nearest nearest(int length, Test counts) const {
    Nearest best{.span = {point_, direction_, 1}};
    for (int offset = 1 - length; offset <= 0; ++offset) {
      const Segment stretch{step(point_, direction_, offset), direction_, length};
      const auto gaps = gaps_in(stretch);
      if (!gaps || gaps->count > best.gaps || !counts(stretch)) continue;
      if (gaps->count < best.gaps) best = {gaps->count, stretch, {}};
      if (gaps->count == 1 && std::ranges::count(best.last_gaps, gaps->last) == 0) {
        best.last_gaps.push_back(gaps->last);
        best.span = best.span.joined(stretch);
      }
    }
    return best;
  }

  const Board& board_;
  const RuleSet& rules_;
  Point point_;
  Side side_;
  Direction direction_;
};

}  // namespace

Shape shape_at(const Board& board, const RuleSet& rules, Point point, Side side,
               Direction direction) {
  const Run run = run_through(board, point, side, direction);
  if (is_winning(run, side, rules)) return {ShapeKind::Five, run.span};
  if (run.length() > rules.connect) return {ShapeKind::Overline, run.span};

  const ShapeReader reader(board, rules, point, side, direction);
  Nearest five = reader.nearest_five();
  if (five.gaps == kMaxSide) return {ShapeKind::None, run.span};
  if (five.gaps > 3) return {ShapeKind::Room, run.span};

  Nearest straight = reader.nearest_straight_four();
  if (five.gaps == 1) {
    if (straight.gaps == 0) return {ShapeKind::StraightFour, run.span, std::move(five.last_gaps)};
    const bool apart = five.last_gaps.size() > 1 && run.length() < rules.connect - 1;
    return {apart ? ShapeKind::DoubleFour : ShapeKind::Four, five.span, std::move(five.last_gaps)};
  }
  if (straight.gaps == 1) {
    const bool unbroken = run.length() == rules.connect - 2;
    return {unbroken ? ShapeKind::OpenThree : ShapeKind::BrokenThree, straight.span,
            std::move(straight.last_gaps)};
  }
  if (five.gaps == 2) return {ShapeKind::BlockedThree, five.span};
  if (straight.gaps == 2) return {ShapeKind::OpenTwo, straight.span};
  return {ShapeKind::BlockedTwo, five.span};
}

}  // namespace stonelens
