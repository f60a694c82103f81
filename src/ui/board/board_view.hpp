#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "ui/board/grid.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// The large board: turns the mouse and typed points into commands, and has the scene drawn.
class BoardView {
 public:
  void draw(Context& ui, const app::Session& session, const Rect& area);
  /// Reads a point from the keys of this frame. Call it only while no text field has them.
  void read_keys(Context& ui, const app::Session& session);

 private:
  void read_mouse(Context& ui, const app::Session& session, const Grid& grid);

  std::optional<Point> pressed_;
  std::string typed_;
  float wheel_ = 0;
};

}  // namespace stonelens::ui
