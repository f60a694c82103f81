#include "rules/win_lines.hpp"

#include "rules/run.hpp"

namespace stonelens {
namespace {

WinLine assess(const Position& position, const Segment& span) {
  WinLine line{.span = span};
  for (const Side side : kSides) line.stones[side] = position.board.count(stone_of(side), span);
  for (const Side side : kSides) {
    line.alive[side] = line.stones[opponent(side)] == 0 &&
                       is_winning(run_across(position.board, span, side), side, position.rules);
  }
  return line;
}

}  // namespace

std::vector<WinLine> win_lines(const Position& position) {
  const Size size = position.rules.size;
  std::vector<WinLine> lines;
  for (const Direction direction : kDirections) {
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const Segment span{{x, y}, direction, position.rules.connect};
        if (size.contains(span.last())) lines.push_back(assess(position, span));
      }
    }
  }
  return lines;
}

}  // namespace stonelens
