#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "print/drawing.hpp"
#include "ui/rect.hpp"

namespace stonelens::ui {

/// What one frame showed, so that a test or a script can find things by name.
struct Probe {
  enum class Kind : std::uint8_t { Plain, Field, ActiveField };

  struct Entry {
    std::string name;
    Rect rect;
    /// Text that was shortened, or a control that does not fit its window's width.
    bool cut = false;
    Kind kind = Kind::Plain;
  };

  std::vector<Entry> controls;
  std::vector<Entry> texts;
  print::Drawing board;
  /// The controls before it are the menus, the board and its toolbars, which all have keys, or all
  /// that lies behind a dialog.
  std::size_t first_panel_control = 0;
  /// Most frames can do without the texts and the board's points.
  bool is_complete = true;
};

}  // namespace stonelens::ui
