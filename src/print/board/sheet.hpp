#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/voice.hpp"
#include "print/drawing.hpp"
#include "rules/symmetry.hpp"

namespace stonelens::print {

/// A place for a board that is measured in pixels, where paper has a size of its own.
struct Screen {
  Vec room;
  float margin = 0;               ///< The least wood around the cells.
  std::vector<float> text_sizes;  ///< The only ones that are sharp, smallest first.
};

/// A drawing in the making, with the places of a board's points on it.
class Sheet {
 public:
  /// Between the cells and the edge of the wood, on paper.
  static constexpr float kMargin = 30;

  /// `view` turns or mirrors the picture. The points keep their names.
  explicit Sheet(const explain::Voice& say, Symmetry view = {});
  /// The largest board that fits, with its cells on whole pixels.
  Sheet(const explain::Voice& say, Screen screen, Symmetry view = {});

  const explain::Voice& say() const { return say_; }
  Size board() const { return say_.rules().size; }
  bool has_cells() const { return say_.dialect() != explain::Dialect::Stones; }
  Vec size() const { return drawing_.size; }
  float cell() const { return cell_; }
  /// The longer side of all the cells.
  float extent() const;
  /// From the edge of the wood to the cells.
  float inset() const { return inset_; }
  /// The part of the inset that is written on.
  float margin() const { return screen_.margin; }
  /// A line width that suits the cell, but stays slim on a board with few, large cells.
  float pen() const;
  Vec center(Point point) const;
  /// The point whose cell holds the place.
  std::optional<Point> point_at(Vec place) const;
  Symmetry view() const { return view_; }
  /// The size that text will really have.
  float text_size(float wanted) const;

  template <class Kind>
  void add(Kind element) {
    drawing_.elements.emplace_back(std::move(element));
  }
  void line(Vec from, Vec to, Stroke stroke, float dash = 0);
  void disc(Vec center, float radius, Color fill, Stroke stroke = {});
  void square(Vec center, float reach, float rounding, Color fill, Stroke stroke = {});
  void cross(Vec center, float reach, Stroke stroke);
  void text(Vec center, float size, std::string text, std::uint32_t color);

  /// For what has been added since there were so many elements.
  void fade_since(std::size_t count, float opacity);
  std::size_t element_count() const { return drawing_.elements.size(); }

  Drawing finish(std::string title) &&;

 private:
  Vec counts() const;
  bool is_on_screen() const { return !screen_.text_sizes.empty(); }

  explain::Voice say_;
  Symmetry view_;
  Screen screen_{.margin = kMargin};
  float cell_;
  float inset_ = kMargin;
  Drawing drawing_;
};

/// In sizes. A guess on the wide side, since the font of an SVG is its viewer's.
float text_width(std::string_view text);

}  // namespace stonelens::print
