#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "rules/symmetry.hpp"
#include "study/study.hpp"

namespace stonelens {

/// The smallest changes to a study. Applying one turns it into its own opposite, so one list
/// serves for undo and for redo.
namespace change {

struct Link {
  NodeId node;
  NodeId behind;
  bool insert;
};

struct OfNotes {
  NodeId node;
  Notes notes;
};

struct OfSetup {
  NodeId node;
  Setup setup;
};

struct OfPage {
  NodeId node;
  std::optional<Page> page;
};

struct OfHeader {
  Header header;
};

struct Turn {
  Symmetry symmetry;
};

struct Shift {
  int right;
  int down;
};

struct OfForeign {
  NodeId node;
  std::vector<ForeignProperty> foreign;
};

/// Stands for a change to several games, which the owner of those makes and takes back.
struct OfFile {
  std::size_t number;
};

}  // namespace change

using Change =
    std::variant<change::Link, change::OfNotes, change::OfSetup, change::OfPage, change::OfHeader,
                 change::Turn, change::Shift, change::OfForeign, change::OfFile>;

enum class EditKind : std::uint8_t {
  Move,
  Setup,
  Comment,
  Marks,
  Variation,
  Transform,
  Header,
  Page
};

/// What one Undo takes back.
struct Edit {
  EditKind kind = EditKind::Move;
  NodeId cursor_before = NodeId::Root;
  NodeId cursor_after = NodeId::Root;
  std::vector<Change> changes;
  std::size_t game = 0;  ///< Its number in the file.
};

/// The edits of a file, in the order in which they were made.
class History {
 public:
  /// Edits are to this game from now on.
  void turn_to(std::size_t game) { game_ = game; }

  /// Starts an edit, or with `extend` goes on with the last one.
  void begin(const Study& study, EditKind kind, bool extend = false);
  void apply(Study& study, Change change);
  void end(Study& study, NodeId cursor);

  /// The study must be the game of `to_undo` or `to_redo`.
  bool undo(Study& study);
  bool redo(Study& study);

  /// Each may be null.
  const Edit* to_undo() const { return done_ == 0 ? nullptr : &edits_[done_ - 1]; }
  const Edit* to_redo() const { return can_redo() ? &edits_[done_] : nullptr; }
  /// The edit that Undo would take back, or null if there is none or it is another game's.
  const Edit* last() const { return done_ > 0 && to_undo()->game == game_ ? to_undo() : nullptr; }
  bool can_redo() const { return done_ < edits_.size(); }

  bool is_modified() const { return saved_at_ != done_; }
  void mark_saved() { saved_at_ = done_; }

 private:
  std::vector<Edit> edits_;
  std::size_t done_ = 0;
  std::size_t game_ = 0;
  std::optional<std::size_t> saved_at_ = 0;  ///< Empty once that state cannot be reached.
};

}  // namespace stonelens
