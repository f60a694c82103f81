#include "rules/casual_fouls.hpp"

#include "rules/run.hpp"

namespace stonelens::casual {

Judgement judge(const Board& board, Point point) {
  Judgement result{.point = point};
  for (const Direction direction : kDirections) {
    const Run run = run_through(board, point, Side::Black, direction);
    const bool open = run.open_ends() == 2;
    if (run.length() == 3 && open) result.threes.push_back({.span = run.span});
    if (run.length() == 4 && open) {
      result.fours.push_back({run.span, true, {run.span.before(), run.span.after()}});
    }
    if (run.length() == kFive) result.fives.push_back(run.span);
    if (run.length() > kFive) result.overlines.push_back(run.span);
  }
  if (result.threes.size() > 1) {
    result.foul = FoulKind::DoubleThree;
  } else if (result.fours.size() > 1) {
    result.foul = FoulKind::DoubleFour;
  } else if (!result.overlines.empty()) {
    result.foul = FoulKind::Overline;
  }
  return result;
}

}  // namespace stonelens::casual
