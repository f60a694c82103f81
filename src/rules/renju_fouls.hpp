#pragma once

#include <optional>

#include "rules/board.hpp"
#include "rules/judgement.hpp"

/// Black's forbidden moves by the Renju International Federation's rules, sections 3 and 9.
namespace stonelens::renju {

/// The verdict on a black stone on the empty point, recursive to any depth.
std::optional<FoulKind> foul_at(const Board& board, Point point);

/// The same verdict, with its reasons.
Judgement judge(const Board& board, Point point);

}  // namespace stonelens::renju
