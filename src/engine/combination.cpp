#include "engine/combination.hpp"

#include <algorithm>
#include <vector>

namespace stonelens::engine {
namespace {

Force force_of(const ShapeSet& shapes, bool with_fouls) {
  const auto from = [&](LineShape weakest) {
    return std::ranges::count_if(shapes, [&](LineShape shape) { return shape >= weakest; });
  };
  if (shapes[0] == LineShape::Five) return Force::Five;
  const auto fours = from(LineShape::Four);
  const auto threes = from(LineShape::NarrowThree) - fours;
  if (with_fouls) {
    if (fours > 1 || std::ranges::count(shapes, LineShape::Foul) > 0) return Force::Foul;
    if (threes > 1) return fours > 0 ? Force::DoubtfulFour : Force::DoubtfulThrees;
  }
  if (fours > 1 || shapes[0] == LineShape::OpenFour) return Force::OpenFour;
  if (fours == 0) return threes > 1 ? Force::DoubleThree : Force::None;
  if (threes > 0) return Force::FourThree;
  return shapes[1] >= LineShape::NarrowTwo ? Force::FourAndMore : Force::Four;
}

std::vector<ShapeSet> list_shape_sets() {
  std::vector<ShapeSet> sets;
  const auto shape = [](int number) { return static_cast<LineShape>(number); };
  for (int a = 0; a < kLineShapes; ++a) {
    for (int b = 0; b <= a; ++b) {
      for (int c = 0; c <= b; ++c) {
        for (int d = 0; d <= c; ++d) sets.push_back({shape(a), shape(b), shape(c), shape(d)});
      }
    }
  }
  return sets;
}

std::vector<Combination> list_combinations(bool with_fouls) {
  std::vector<Combination> table(std::size_t{1} << 16U);
  int number = 0;
  for (ShapeSet shapes : all_shape_sets()) {
    const Combination combination(number++, force_of(shapes, with_fouls));
    do {
      std::size_t code = 0;
      for (const LineShape shape : shapes) code = (16 * code) + static_cast<std::size_t>(shape);
      table[code] = combination;
    } while (std::ranges::prev_permutation(shapes).found);
  }
  return table;
}

}  // namespace

std::span<const ShapeSet> all_shape_sets() {
  static const std::vector<ShapeSet> kSets = list_shape_sets();
  return kSets;
}

std::span<const Combination> combinations(bool with_fouls) {
  if (with_fouls) {
    static const std::vector<Combination> kWithFouls = list_combinations(true);
    return kWithFouls;
  }
  static const std::vector<Combination> kPlain = list_combinations(false);
  return kPlain;
}

}  // namespace stonelens::engine
