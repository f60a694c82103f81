#pragma once

#include "print/board/sheet.hpp"
#include "study/content.hpp"

namespace stonelens::print {

/// In bytes. No board has room for so much of a label.
inline constexpr std::size_t kLongestLabel = 200;

/// What a person drew on the board.
void draw_marks(Sheet& sheet, const Board& board, const std::vector<Mark>& marks);

}  // namespace stonelens::print
