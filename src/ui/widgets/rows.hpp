#pragma once

#include <string_view>

#include "ui/context.hpp"
#include "ui/widgets/text.hpp"

/// Lines of a panel that are tied to the board: hovering one lights its stones.
namespace stonelens::ui {

struct Row {
  Rect rect;
  bool hovered = false;
  bool clicked = false;
};

struct RowStyle {
  bool selected = false;
  bool lit = false;  ///< The board's hovered point belongs to it.
  float indent = 0;
  TextStyle text = {Font::Small};
};

/// An empty clickable strip of the full width, for the caller to draw in.
Row row(Context& ui, std::string_view name, float height, const RowStyle& style = {});

/// A wrapped statement. The strip of `indent` at its left is the caller's.
Row statement_row(Context& ui, std::string_view name, const explain::Statement& statement,
                  RowStyle style = {});

/// A point's name as a small button that flows on the line. Clicking asks about the point.
void point_chip(Context& ui, Point point, const explain::Highlight& highlight, Color color);

/// Calls `draw(index)` for those of many equally tall rows that are in view.
template <class Draw>
void for_visible_rows(std::size_t count, Draw draw) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      draw(static_cast<std::size_t>(index));
      ImGui::PopID();
    }
  }
}

/// Scrolls just far enough to show the rectangle.
void scroll_into_view(const Rect& rect);

/// Within a list of equal rows, scrolls one into view.
void scroll_to_row(std::size_t index, float row_height);

}  // namespace stonelens::ui
