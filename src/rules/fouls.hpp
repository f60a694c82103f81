#pragma once

#include <optional>
#include <vector>

#include "rules/judgement.hpp"
#include "rules/position.hpp"

namespace stonelens {

/// Why the side may not play on the empty point under the position's rule, if it may not.
std::optional<FoulKind> foul_at(const Position& position, Point point, Side side = Side::Black);

/// For the side to move, in the order of `Point`.
std::vector<Point> legal_points(const Position& position);

/// The verdict on a black stone on the empty point. Empty under a rule without fouls.
Judgement judge(const Position& position, Point point);

/// The points of a position that are barred to Black or look so, whoever is to move.
struct FoulSurvey {
  std::vector<Judgement> forbidden;
  std::vector<Judgement> look_alikes;
};

FoulSurvey survey_fouls(const Position& position);

/// A point on which the casual rule and renju give different verdicts.
struct Disagreement {
  Point point;
  std::optional<FoulKind> casual;
  std::optional<FoulKind> renju;
};

std::vector<Disagreement> compare_foul_rules(const Board& board);

}  // namespace stonelens
