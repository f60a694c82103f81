#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/analyze/analyze.hpp"
#include "ui/context.hpp"

/// What the user's collections add to the candidates, and the explorer's two dialogs.
namespace stonelens::ui {

/// The games and comments of the position, or how far the reading is. Empty without a collection.
class ExplorerSummary {
 public:
  void draw(Context& ui, const app::Analyze& analyze);

 private:
  void draw_comments(Context& ui, const std::vector<LibraryNote>& comments);

  bool shows_whole_comments_ = false;
};

/// Cuts a column off the right of a move's row, for how often it was played. Returns whether the
/// mouse is on that; a click there lists the games.
bool draw_played(Context& ui, const app::Explorer& explorer, const Move& move, Rect& row,
                 bool is_clicked);
/// Cuts off up to this share of the row for what a library says of the move.
void draw_library_note(Context& ui, const app::Explorer& explorer, const Move& move, Rect& row,
                       float share);

/// The progress with Stop, or the offer to go on. Returns false if there is nothing to read.
bool draw_reading(Context& ui, const app::Collections& collections);
std::unique_ptr<Dialog> collections_dialog(const app::Collections& collections);
/// Those that reach the position on the board, or that go on with the move.
std::unique_ptr<Dialog> explored_games_dialog(Context& ui, const app::Explorer& explorer,
                                              std::optional<Move> next);

}  // namespace stonelens::ui
