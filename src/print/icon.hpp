#pragma once

#include "print/drawing.hpp"

namespace stonelens::print {

/// The program's icon: a lens over a stone. `packaging/stonelens.svg` is the same drawing.
Drawing icon();

}  // namespace stonelens::print
