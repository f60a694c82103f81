#pragma once

#include <span>
#include <string>

#include "study/history.hpp"

namespace stonelens {

/// A remark on a move, with lines that start in its place.
struct Annotation {
  NodeId node = NodeId::None;
  std::string comment;
  std::vector<std::vector<Move>> lines;
  /// A node whose comment holds any of these has the remark already, in another language.
  std::vector<std::string> equivalents;
};

/// The edits that a person can make at the study's cursor. Each is one step of its history, and
/// one that changes nothing is no step.
class Editor {
 public:
  Editor(Study& study, History& history) : study_(study), history_(history) {}

  /// Follows the moves where the tree has them and adds a variation where it does not. They must
  /// be on empty points. `as_reply` makes them one undo step with the move before.
  void play(std::span<const Move> moves, bool as_reply = false);

  /// Adds a line from the root and makes it the main line. What was there stays as variations.
  void play_from_start(std::span<const Move> moves);

  /// Adds lines from the cursor, which stays. Their first move gets the comment unless it has one.
  /// At the end of a game they go beside a note, so that the game gets no longer.
  void add_lines(std::span<const std::vector<Move>> lines, const std::string& comment);

  /// A comment goes below what the node has, unless it is there already. The cursor stays.
  void annotate(std::span<const Annotation> annotations);

  /// Takes what a `Merger` made of a copy of this study as it is now. Returns whether anything was
  /// added. It takes time for the study's own nodes, and none for the new ones.
  bool take_merged(Study merged);

  /// Shows these stones. It changes the cursor's own set-up if nothing follows from it, and else
  /// adds a set-up node, so that no recorded move ever loses its position.
  void set_position(const Board& board, Side turn);

  /// Typing on one node is one undo step until another edit is made.
  void set_comment(std::string comment);
  /// Adds the mark in place of any other on the same spot, or removes it if it is there already.
  /// A label with no text only removes.
  void toggle_mark(const Mark& mark);
  void clear_marks();
  /// Edits of one page are one undo step, like typing. Removing it is a step of its own, and so
  /// is another kind of task.
  void set_page(std::optional<Page> page);
  /// Goes on to a new page with the same stones.
  void add_page(Page page);
  /// Like `set_position`, but the cursor's page comes along. Later pages keep their stones.
  void set_page_position(const Board& board, Side turn);
  /// Brings a page with its notes to the cursor, which must be no page.
  void bring_page(NodeId from);
  /// Deletes the cursor's page and its notes. The position stays if anything follows from it.
  void delete_page();

  /// Deletes the node and all that follows it.
  void remove(NodeId node);
  /// Makes the line to the node the main line.
  void promote(NodeId node);

  /// These move the whole study, variations and marks included.
  void turn(Symmetry symmetry);
  Result<void> shift(int right, int down);

  /// Another board size keeps the stones around the center, and fails if they do not fit.
  /// `goes_on` joins it to a change of the header just before, as the next key of one entry.
  Result<void> set_header(Header header, bool goes_on = false);

 private:
  NodeId add_child(NodeId parent, std::optional<Move> move);
  NodeId child_for(NodeId parent, const Move& move);
  void make_first(NodeId node);
  NodeId set_up(const Board& board, Side turn);
  void carry_page(NodeId from, NodeId to);
  void record_growth(const Tree& before, NodeId node);
  bool continues(EditKind kind) const;
  void set_notes(Notes notes, EditKind kind, bool extend);
  void apply(Change change) { history_.apply(study_, std::move(change)); }

  Study& study_;
  History& history_;
};

}  // namespace stonelens
