#include "print/golden.hpp"

#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "rules/notation.hpp"
#include "support/cases.hpp"

namespace stonelens::test {
namespace {

/// To a tenth. The small shift keeps round figures such as 0.25 from tipping either way.
std::string tenths(float value) {
  return fmt::format("{:g}", std::floor((value * 10) + 0.513F) / 10);
}

std::string place_text(print::Vec place) {
  return tenths(place.x) + "," + tenths(place.y);
}

std::string color_text(const char* role, print::Color color) {
  if (color.opacity == 0) return "";
  return fmt::format(" {} #{:06x}{}", role, color.rgb,
                     color.opacity < 1 ? fmt::format("/{:.2f}", color.opacity) : "");
}

std::string paint_text(print::Color fill, print::Stroke stroke) {
  return color_text("fill", fill) + color_text("stroke", stroke.color) +
         (stroke.color.opacity > 0 ? " " + tenths(stroke.width) : "");
}

std::string element_text(const print::Box& box) {
  const bool is_disc = box.rounding == box.reach.x && box.rounding == box.reach.y;
  return fmt::format("{} {}{} radius {}{}", is_disc ? "disc" : "box", place_text(box.center),
                     is_disc ? "" : " reach " + place_text(box.reach), tenths(box.rounding),
                     paint_text(box.fill, box.stroke));
}

/// A curve is given by a few of its points.
std::string element_text(const print::Path& path) {
  const std::size_t step = (path.points.size() + 5) / 6;
  std::string text = step > 1 ? "curve" : "path";
  for (std::size_t i = 0; i < path.points.size(); i += step)
    text += " " + place_text(path.points[i]);
  return text + (path.closed ? " closed" : "") + paint_text(path.fill, path.stroke) +
         (path.dash > 0 ? " dash " + tenths(path.dash) : "");
}

std::string element_text(const print::Stone& stone) {
  return fmt::format("stone {} radius {} {}{}", place_text(stone.center), tenths(stone.radius),
                     to_string(stone.side),
                     stone.opacity < 1 ? fmt::format("/{:.2f}", stone.opacity) : "");
}

std::string element_text(const print::Text& text) {
  return fmt::format("text {} size {}{} \"{}\"", place_text(text.center), tenths(text.size),
                     color_text("fill", text.color), text.text);
}

}  // namespace

void expect_golden(const std::string& name, const print::Drawing& drawing) {
  std::string text = fmt::format("drawing {} \"{}\"\n", place_text(drawing.size), drawing.title);
  for (const print::Element& element : drawing.elements)
    text += std::visit([](const auto& shape) { return element_text(shape); }, element) + "\n";
  const auto file = source_dir() / "tests/print/golden" / (name + ".txt");
  if (std::getenv("STONELENS_RENEW_GOLDEN") != nullptr) std::ofstream(file) << text;
  // GoogleTest shows the lines that differ.
  EXPECT_EQ(file_bytes(file), text) << file << ": see \"Golden files\" in docs/printing.md";
}

}  // namespace stonelens::test
