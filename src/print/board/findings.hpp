#pragma once

#include <vector>

#include "print/board/sheet.hpp"
#include "print/scene.hpp"

namespace stonelens::print {

/// The defenses, the cells' worths and the candidates. A mark keeps its point for itself.
void draw_findings(Sheet& sheet, const Findings& findings, const std::vector<Mark>& marks);

}  // namespace stonelens::print
