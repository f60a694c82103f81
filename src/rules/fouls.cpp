#include "rules/fouls.hpp"

#include "rules/casual_fouls.hpp"
#include "rules/renju_fouls.hpp"

namespace stonelens {

std::optional<FoulKind> foul_at(const Position& position, Point point, Side side) {
  if (side == Side::White) return std::nullopt;
  switch (traits(position.rules.rule).fouls) {
    case FoulRule::Casual: return casual::judge(position.board, point).foul;
    case FoulRule::Renju: return renju::foul_at(position.board, point);
    case FoulRule::None: break;
  }
  return std::nullopt;
}

std::vector<Point> legal_points(const Position& position) {
  std::vector<Point> points = position.board.find(Cell::Empty);
  std::erase_if(points, [&](Point point) { return foul_at(position, point, position.turn); });
  return points;
}

Judgement judge(const Position& position, Point point) {
  switch (traits(position.rules.rule).fouls) {
    case FoulRule::Casual: return casual::judge(position.board, point);
    case FoulRule::Renju: return renju::judge(position.board, point);
    case FoulRule::None: break;
  }
  return {.point = point};
}

FoulSurvey survey_fouls(const Position& position) {
  FoulSurvey survey;
  for (const Point point : position.board.find(Cell::Empty)) {
    Judgement judgement = judge(position, point);
    if (judgement.foul) {
      survey.forbidden.push_back(std::move(judgement));
    } else if (judgement.is_look_alike()) {
      survey.look_alikes.push_back(std::move(judgement));
    }
  }
  return survey;
}

std::vector<Disagreement> compare_foul_rules(const Board& board) {
  std::vector<Disagreement> result;
  for (const Point point : board.find(Cell::Empty)) {
    const Disagreement verdicts{point, casual::judge(board, point).foul,
                                renju::foul_at(board, point)};
    if (verdicts.casual != verdicts.renju) result.push_back(verdicts);
  }
  return result;
}

}  // namespace stonelens
