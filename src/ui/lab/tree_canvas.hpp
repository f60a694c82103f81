#pragma once

#include <map>
#include <optional>
#include <vector>

#include "explain/search/search_view.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// A node as of an event: its move, its board and its value. A small card has the value or the
/// board.
void draw_node_card(Context& ui, const explain::SearchView& view, ai::NodeIndex index,
                    const Rect& card);

/// The search as a tree that pans, zooms and folds, and follows the step that is shown.
class TreeCanvas {
 public:
  void draw(Context& ui, const explain::SearchView& view, const Rect& area);
  void zoom_by(float factor);
  /// Shows all the open nodes, from the next frame on.
  void zoom_to_fit() { must_fit_ = true; }
  /// The nodes that were open when it was last drawn. Empty until the user opens or folds one.
  const std::vector<ai::NodeIndex>& unfolded() const { return unfolded_; }

 private:
  /// A node that is shown. Only those are ever looked at, so the size of the search does not
  /// matter.
  struct Item {
    ai::NodeIndex node = ai::kRootNode;
    /// In widths of a node. Its row is its ply.
    float x = 0;
    int ply = 0;
    std::size_t parent = 0;  ///< Its place among the items.
    bool is_open = false;
  };

  /// The nodes above the event's are open, and all of a typed tree, unless the user has folded
  /// them.
  std::vector<Item> lay_out(const explain::SearchView& view) const;
  ImVec2 pitch(const Context& ui) const;
  Rect card_at(const Context& ui, float x, int ply) const;
  void fit(const Context& ui, const std::vector<Item>& items);
  void follow(const Context& ui, const Item& item, float parent_x);
  void draw_ply_names(Context& ui, const explain::SearchView& view, const Rect& margin,
                      int deepest) const;
  void read_mouse(const Context& ui);
  void draw_edges(const Context& ui, const explain::SearchView& view,
                  const std::vector<Item>& items) const;
  void draw_item(Context& ui, const explain::SearchView& view, const Item& item, bool is_marked);

  /// The nodes that the user has opened or folded.
  std::map<ai::NodeIndex, bool> chosen_;
  std::vector<ai::NodeIndex> unfolded_;
  Rect area_;
  /// What lies in the middle of the area, in columns and plies.
  ImVec2 center_;
  float zoom_ = 1;
  std::optional<ai::EventIndex> followed_;
  bool must_fit_ = false;
  /// All is in sight, so there is nothing to follow.
  bool is_whole_ = false;
  bool is_hovered_ = false;
  bool was_clicked_ = false;
};

}  // namespace stonelens::ui
