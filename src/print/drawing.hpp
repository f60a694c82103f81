#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "rules/board.hpp"

/// The few shapes that every picture is made of, so that the window, SVG and PNG cannot differ.
namespace stonelens::print {

/// From the top left, in the drawing's own units.
struct Vec {
  float x = 0;
  float y = 0;

  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

constexpr float dot(Vec a, Vec b) {
  return (a.x * b.x) + (a.y * b.y);
}

inline float length(Vec vector) {
  return std::sqrt(dot(vector, vector));
}

struct Color {
  std::uint32_t rgb = 0;
  float opacity = 1;
};

inline constexpr Color kClear = {0, 0};

/// Its ends and joins are round.
struct Stroke {
  Color color = kClear;
  float width = 0;
};

/// A rectangle, or a disc if the rounding equals both reaches.
struct Box {
  Vec center;
  Vec reach;
  float rounding = 0;
  Color fill = kClear;
  Stroke stroke;
  /// A disc whose fill fades from the center to nothing, by `softness`.
  bool is_soft = false;
};

/// The share of a soft disc's opacity at so many radii from its center. Neighbors blend evenly.
constexpr float softness(float distance) {
  const float inside = distance < 1 ? 1 - (distance * distance) : 0;
  return inside * inside;
}

struct Path {
  std::vector<Vec> points;
  Stroke stroke;
  bool closed = false;
  Color fill = kClear;
  float dash = 0;  ///< The length of a dash and of a gap; 0 for a solid line.
};

/// A shaded disc.
struct Stone {
  /// Where the light falls and how far it spreads, in radii.
  static constexpr Vec kLight = {-0.32F, -0.36F};
  static constexpr float kSpread = 1.1F;

  Vec center;
  float radius = 0;
  Side side = Side::Black;
  float opacity = 1;
};

/// One line of semibold text.
struct Text {
  /// How far the baseline is below the center, in sizes.
  static constexpr float kDrop = 0.36F;

  Vec center;
  float size = 0;
  std::string text;
  Color color;
};

using Element = std::variant<Box, Path, Stone, Text>;

struct Drawing {
  Vec size;
  std::string title;
  std::vector<Element> elements;  ///< Lowest first.
};

}  // namespace stonelens::print
