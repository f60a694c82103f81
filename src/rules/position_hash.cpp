#include "rules/position_hash.hpp"

#include <algorithm>

namespace stonelens {
namespace {

/// SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31U);
}

}  // namespace

PositionHash::PositionHash(const Position& position)
    : rules_(position.rules), turn_(position.turn) {
  for (int y = 0; y < rules_.size.height; ++y) {
    for (int x = 0; x < rules_.size.width; ++x) {
      if (const Cell cell = position.board[{x, y}]; cell != Cell::Empty)
        put({x, y}, cell == Cell::Black ? Side::Black : Side::White);
    }
  }
}

void PositionHash::put(Point point, Side side) {
  const Size size = rules_.size;
  for (std::size_t i = 0; i < images_.size(); ++i) {
    // What is no symmetry of this board repeats the first image, and so is never the frame.
    const Point image = kSymmetries[i](size) == size ? kSymmetries[i](point, size) : point;
    images_[i] ^= scrambled((((image.y * kMaxSide) + image.x) * 2) + static_cast<int>(side));
  }
}

void PositionHash::play(const Move& move) {
  if (move.point) put(*move.point, move.side);
  turn_ = opponent(move.side);
}

std::size_t PositionHash::frame() const {
  return static_cast<std::size_t>(std::ranges::min_element(images_) - images_.begin());
}

std::uint64_t PositionHash::value() const {
  std::uint64_t terms = 0;
  for (const int term : {static_cast<int>(rules_.rule), rules_.size.width, rules_.size.height,
                         rules_.connect, static_cast<int>(turn_)})
    terms = (terms << 8U) + static_cast<std::uint64_t>(term);
  return scrambled(of_stones() + scrambled(terms));
}

}  // namespace stonelens
