#include "print/icon.hpp"

#include <gtest/gtest.h>

#include "print/svg.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

TEST(Icon, IsTheSameOnTheDesktopAsOnTheWindow) {
  const std::string svg = print::svg_element(print::icon(), "stone", 256);
  EXPECT_TRUE(file_bytes(source_dir() / "packaging/stonelens.svg") == svg)
      << "packaging/stonelens.svg should be:\n"
      << svg;
}

}  // namespace
}  // namespace stonelens::test
