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
    /// Text that was shortened, or a control that does not fit its window's width.
    bool cut = false;
  };

  std::vector<Entry> controls;
  std::vector<Entry> texts;
  /// The controls before it are the menus, the board and its toolbars, which all have keys.
  std::size_t first_panel_control = 0;
  /// Only tests and scripts read the texts and the board's points.
  bool is_complete = true;
};

}  // namespace stonelens::ui
