#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/part.hpp"

namespace stonelens::app {

enum class Heading : std::uint8_t { Start, Back, Forward, End, PreviousVariation, NextVariation };

/// Where that leads from the cursor, or `None` if nowhere.
NodeId destination(const Study& study, Heading heading);

/// Moving through the study, and changing it. Each change can be undone.
class Editing : Part {
 public:
  using Part::Part;

  /// For a lesson's author, a page goes with its stones, and Delete takes only that page.
  void follow(bool is_writing) { is_writing_ = is_writing; }

  void go_to(NodeId node);
  void go(Heading heading) { go_to(destination(open().study(), heading)); }
  void select_game(std::size_t index, std::optional<NodeId> node);

  void set_stone(Point point, Cell cell);
  /// For the side to move, after which it is the other's turn.
  void set_next_stone(Point point);
  void drag_stone(Point from, Point to);
  void set_turn(Side turn) { set_position(open().position().board, turn); }
  void clear_board() { set_position(Board(open().position().rules.size), Side::Black); }
  void turn(Symmetry symmetry);
  void shift(int right, int down);

  /// The rule, the board size, the players and the game information, on the present stones.
  /// `goes_on` makes one undo step of it and the last change.
  void set_header(Header header, bool goes_on);
  /// Shows another AI's reasoning. It also takes over any side that the one shown was playing.
  void set_ai(const std::string& name);

  void set_comment(std::string comment) { edit().set_comment(std::move(comment)); }
  void toggle_mark(const Mark& mark);
  void clear_marks() { edit().clear_marks(); }
  void delete_branch(NodeId node);
  void promote(NodeId node) { edit().promote(node); }
  void undo() { open().document().undo(); }
  void redo() { open().document().redo(); }

 private:
  Editor edit() { return open().document().edit(); }
  bool writes_page() const { return is_writing_ && open().page() != nullptr; }
  void set_position(const Board& board, Side turn);
  void delete_page();
  void warn_of_notes();

  bool is_writing_ = false;
};

}  // namespace stonelens::app
