#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui.h>

namespace stonelens::ui {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
  return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
  return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
  return {a.x * factor, a.y * factor};
}
inline ImVec2 floored(ImVec2 a) {
  return {std::floor(a.x), std::floor(a.y)};
}
inline float length(ImVec2 a) {
  return std::hypot(a.x, a.y);
}

struct Rect {
  ImVec2 min;
  ImVec2 max;

  static Rect at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
  static Rect around(ImVec2 center, float radius) { return Rect{center, center}.grown(radius); }
  static Rect of_last_item() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 center() const { return (min + max) * 0.5F; }
  bool contains(ImVec2 p) const {
    return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y;
  }

  Rect grown(float by) const { return {min - ImVec2(by, by), max + ImVec2(by, by)}; }
  Rect narrowed(float by) const { return {min + ImVec2(by, 0), max - ImVec2(by, 0)}; }

  /// These take a strip off this rectangle and return it.
  Rect cut_left(float amount) {
    const float edge = std::exchange(min.x, std::min(max.x, min.x + amount));
    return {{edge, min.y}, {min.x, max.y}};
  }
  Rect cut_right(float amount) {
    const float edge = std::exchange(max.x, std::max(min.x, max.x - amount));
    return {{max.x, min.y}, {edge, max.y}};
  }
  Rect cut_top(float amount) {
    const float edge = std::exchange(min.y, std::min(max.y, min.y + amount));
    return {{min.x, edge}, {max.x, min.y}};
  }
  Rect cut_bottom(float amount) {
    const float edge = std::exchange(max.y, std::max(min.y, max.y - amount));
    return {{min.x, max.y}, {max.x, edge}};
  }
};

}  // namespace stonelens::ui
