#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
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
  const History& history() const { return histories_.at(index_); }
  const Origin& origin() const { return origin_; }
  std::shared_ptr<const Study> shared_study() const { return games_[index_]; }
  Snapshot snapshot() const { return {games_.begin(), games_.end()}; }
  std::vector<const Study*> all_games() const { return games_of(snapshot()); }

  /// The file's name, or "Untitled".
  std::string title() const;
  bool is_modified() const;

  /// Both are unique across documents. `revision` moves with any edit, `view` with the cursor too.
  std::uint64_t revision() const { return revision_; }
  std::uint64_t view() const { return view_; }
  /// Stays the same for as long as this document is open.
  std::uint64_t identity() const { return identity_; }

  void select_game(std::size_t index);
  void go_to(NodeId node);
  /// For one edit; do not keep it.
  Editor edit();
  bool undo();
  bool redo();
  bool can_redo() const;

  /// Adds a last game that has this page, and shows it.
  void add_game(Header header, Page page);
  /// Puts the pages in this order. Undo takes it back from the game that is shown.
  void order_pages(const std::vector<PageRef>& pages);
  /// Gives each page its present key as its id, so that its progress follows it from now on. It is
  /// no edit.
  void fix_page_ids();

  void mark_saved(Origin origin);
  /// For content that is in no file yet, such as a recovered study.
  void mark_modified() { unsaved_ = true; }

 private:
  using PageOrders = std::vector<std::pair<PageRef, int>>;

  /// An added game that Undo has taken away.
  struct Withdrawn {
    std::shared_ptr<Study> game;
    History history;
    std::size_t added_from = 0;
  };

  Study& own_study() { return own_game(index_); }
  Study& own_game(std::size_t index);
  void swap_orders(const Edit& edit);
  void forget_withdrawn();
  void touch();

  std::vector<std::shared_ptr<Study>> games_;
  std::map<std::size_t, History> histories_;
  /// What each `change::OfFile` stands for. Like any change, it becomes its opposite.
  std::vector<PageOrders> orders_;
  /// For each added game, the one that was shown before.
  std::map<std::size_t, std::size_t> added_from_;
  std::vector<Withdrawn> withdrawn_;
  std::size_t index_ = 0;
  Origin origin_;
  bool unsaved_ = false;
  std::uint64_t identity_ = 0;
  std::uint64_t revision_ = 0;
  std::uint64_t view_ = 0;
};

}  // namespace stonelens::app
