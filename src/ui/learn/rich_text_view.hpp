#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "print/rich_text.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

/// A page's text. It is laid out once for each text and width, and only what is in view is drawn.
class RichTextView {
 public:
  /// As an item of the layout.
  void draw(Context& ui, std::string_view text, bool is_large);

 private:
  /// A part of a span on one line. Places are from the text's corner.
  struct Run {
    Rect rect;
    print::Span span;
    TextStyle style;
  };

  struct Layout {
    std::vector<Run> runs;
    std::vector<Rect> code_boxes;
    std::vector<std::pair<ImVec2, print::Drawing>> figures;
    float height = 0;
  };

  class Typesetter;

  static void draw_run(Context& ui, const Run& run, const Rect& rect);

  std::string text_;
  std::tuple<RuleSet, float, bool, int, const Theme*> conditions_;
  Layout layout_;
};

}  // namespace stonelens::ui
