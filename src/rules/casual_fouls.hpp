#pragma once

#include "rules/board.hpp"
#include "rules/judgement.hpp"

namespace stonelens::casual {

/// Looks at unbroken runs alone, and puts a foul before a five.
Judgement judge(const Board& board, Point point);

}  // namespace stonelens::casual
