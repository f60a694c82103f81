#pragma once

#include "ui/context.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {

/// The form on which a teacher writes a page.
class PageEditor {
 public:
  void draw(Context& ui, const Rect& area);

 private:
  void draw_form(Context& ui, const Page& page);

  TextArea text_;
};

}  // namespace stonelens::ui
