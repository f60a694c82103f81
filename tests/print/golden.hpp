#pragma once

#include <string>

#include "print/drawing.hpp"

namespace stonelens::test {

/// Compares the drawing with tests/print/golden/NAME.txt, which has one element a line. With
/// STONELENS_RENEW_GOLDEN set, it writes that file instead.
void expect_golden(const std::string& name, const print::Drawing& drawing);

}  // namespace stonelens::test
