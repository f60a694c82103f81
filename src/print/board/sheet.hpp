#pragma once

#include <string>
#include <string_view>

#include "explain/voice.hpp"
#include "print/drawing.hpp"

namespace stonelens::print {

/// A drawing in the making, with the places of a board's points on it.
class Sheet {
 public:
  /// Between the cells and the edge of the wood.
  static constexpr float kMargin = 30;

  explicit Sheet(const explain::Voice& say);

  const explain::Voice& say() const { return say_; }
  Size board() const { return say_.rules().size; }
  bool has_cells() const { return say_.dialect() != explain::Dialect::Stones; }
  Vec size() const { return drawing_.size; }
  float cell() const { return cell_; }
  /// A line width that suits the cell, but stays slim on a board with few, large cells.
  float pen() const;
  Vec center(Point point) const;

  template <class Kind>
  void add(Kind element) {
    drawing_.elements.emplace_back(std::move(element));
  }
  void line(Vec from, Vec to, Stroke stroke, float dash = 0);
  void disc(Vec center, float radius, Color fill, Stroke stroke = {});
  void square(Vec center, float reach, float rounding, Color fill, Stroke stroke = {});
  void cross(Vec center, float reach, Stroke stroke);
  void text(Vec center, float size, std::string text, std::uint32_t color);

  Drawing finish(std::string title) &&;

 private:
  explain::Voice say_;
  float cell_;
  Drawing drawing_;
};

/// In sizes. A guess on the wide side, since the font of an SVG is its viewer's.
float text_width(std::string_view text);

}  // namespace stonelens::print
