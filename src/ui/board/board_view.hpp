#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "print/scene.hpp"
#include "ui/board/grid.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// The large board: turns the mouse and typed points into commands, and has the scene drawn.
class BoardView {
 public:
  /// Returns the part of the area that the board fills.
  Rect draw(Context& ui, const app::Session& session, const Rect& area);
  /// Reads a point from the keys of this frame. Call it only while no text field has them.
  void read_keys(Context& ui, const app::Session& session);

 private:
  void read_mouse(Context& ui, const app::Session& session, const Grid& grid);
  print::Motion animate(Context& ui, const Game& game, std::optional<int> step);

  std::optional<Point> pressed_;
  std::string typed_;
  float wheel_ = 0;
  Key last_key_ = Key::None;
  /// The document and its number of moves, and the step, with the times of their last changes.
  std::pair<std::uint64_t, std::size_t> shown_;
  std::optional<int> step_;
  double moved_at_ = -1;
  double stepped_at_ = -1;
};

}  // namespace stonelens::ui
