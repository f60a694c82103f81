#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "os/files.hpp"
#include "study/editor.hpp"

namespace stonelens::app {

/// Where a document came from.
struct Origin {
  std::filesystem::path path;
  /// The file as we last read or wrote it.
  std::optional<os::FileStamp> stamp;
  /// Why writing over the file would lose something. Empty if it would not.
  std::string keep_because;
};

/// Games that another thread may read while the document goes on changing.
using Snapshot = std::vector<std::shared_ptr<const Study>>;

std::vector<const Study*> games_of(const Snapshot& snapshot);

/// The open file: one or more games, of which one is shown.
class Document {
 public:
  explicit Document(std::vector<Study> games, Origin origin = {});
  explicit Document(Study game = {});

  std::size_t game_count() const { return games_.size(); }
  std::size_t game_index() const { return index_; }
  const Study& game(std::size_t index) const { return *games_[index]; }
  const Study& study() const { return game(index_); }
  const History& history() const { return history_; }
  const Origin& origin() const { return origin_; }
  std::shared_ptr<const Study> shared_study() const { return games_[index_]; }
  Snapshot snapshot() const { return {games_.begin(), games_.end()}; }
  std::vector<const Study*> all_games() const { return games_of(snapshot()); }

  /// The file's name, or "Untitled".
  std::string title() const;
  bool is_modified() const { return unsaved_ || history_.is_modified(); }

  /// Both are unique across documents. `revision` moves with any edit, `view` with the cursor too.
  std::uint64_t revision() const { return revision_; }
  std::uint64_t view() const { return view_; }
  /// Stays the same for as long as this document is open.
  std::uint64_t identity() const { return identity_; }

  void select_game(std::size_t index);
  void go_to(NodeId node);
  /// For one edit; do not keep it.
  Editor edit() { return edit(index_); }
  Editor edit(std::size_t game);
  /// Both go through the edits of all games in their order, and show the place that they change.
  bool undo();
  bool redo();
  bool can_undo() const { return history_.to_undo() != nullptr; }
  bool can_redo() const { return history_.can_redo(); }

  /// Adds a last game that has this page, and shows it.
  void add_game(Header header, Page page);
  /// Puts the pages in this order. `extend` makes one undo step of it and the last edit.
  void order_pages(const std::vector<PageRef>& pages, bool extend = false);
  /// For an edit that takes a page of the shown game to the cursor. It keeps its number.
  void relocate_page(NodeId from, const std::function<void(Editor)>& change);
  /// Gives each page its present key as its id, so that its progress follows it from now on. It is
  /// no edit.
  void fix_page_ids();

  void mark_saved(Origin origin);
  /// For content that is in no file yet, such as a recovered study.
  void mark_modified() { unsaved_ = true; }

 private:
  using PageOrders = std::vector<std::pair<PageRef, int>>;

  struct AddedGame {
    std::size_t shown_before = 0;
    std::shared_ptr<Study> withdrawn;  ///< While it is undone.
  };

  Study& own_study() { return own_game(index_); }
  Study& own_game(std::size_t index);
  void swap_orders(const Edit& edit);
  template <class Kind>
  Kind* file_change(const Edit& edit);
  void touch();

  std::vector<std::shared_ptr<Study>> games_;
  History history_;
  /// What each `change::OfFile` stands for. Like any change, it becomes its opposite.
  std::vector<std::variant<PageOrders, AddedGame>> file_changes_;
  std::size_t index_ = 0;
  Origin origin_;
  bool unsaved_ = false;
  std::uint64_t identity_ = 0;
  std::uint64_t revision_ = 0;
  std::uint64_t view_ = 0;
};

}  // namespace stonelens::app
