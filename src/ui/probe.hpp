#pragma once

#include <string>
#include <vector>

#include "ui/rect.hpp"

namespace stonelens::ui {

/// What one frame showed, so that a test or a script can find things by name.
struct Probe {
  struct Entry {
    std::string name;
    Rect rect;
    bool cut =
        false;  ///< Text that was shortened, or a control that does not fit its window's width.
  };

  std::vector<Entry> controls;
  std::vector<Entry> texts;
};

}  // namespace stonelens::ui
