#pragma once

#include "print/board/sheet.hpp"
#include "study/content.hpp"

namespace stonelens::print {

/// What a person drew on the board.
void draw_marks(Sheet& sheet, const Board& board, const std::vector<Mark>& marks);

}  // namespace stonelens::print
