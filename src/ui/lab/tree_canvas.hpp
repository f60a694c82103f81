#pragma once

#include <map>
#include <optional>
#include <vector>

#include "ai/search_trace.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// A node as of an event: its move, its board and its value. A small card has the value or the
/// board.
void draw_node_card(Context& ui, const ai::SearchTrace& trace, ai::NodeIndex index,
                    ai::EventIndex event, const Rect& card);

/// What its tooltip says.
std::string node_in_words(const ai::SearchTrace& trace, ai::NodeIndex index, ai::EventIndex event,
                          const explain::Voice& say);

/// The search as a tree that pans, zooms and folds, and follows the step that is shown.
class TreeCanvas {
 public:
  void draw(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event, const Rect& area);
  void zoom_by(float factor);
  /// Shows all the open nodes, from the next frame on.
  void zoom_to_fit() { must_fit_ = true; }

 private:
  /// A node that is shown. Only those are ever looked at, so the size of the search does not
  /// matter.
  struct Item {
    ai::NodeIndex node = ai::kRootNode;
    /// In widths of a node. Its row is its ply.
    float x = 0;
    float parent_x = 0;
    bool is_open = false;
  };

  /// The nodes from the root to `focus` are open, unless the user has folded them.
  std::vector<Item> lay_out(const ai::SearchTrace& trace, ai::EventIndex event,
                            ai::NodeIndex focus) const;
  ImVec2 pitch(const Context& ui) const;
  Rect card_at(const Context& ui, float x, int ply) const;
  void fit(const Context& ui, const ai::SearchTrace& trace, const std::vector<Item>& items);
  void follow(const Context& ui, const Item& item, int ply);
  void draw_ply_names(Context& ui, const Rect& margin, int deepest) const;
  void read_mouse(const Context& ui);
  void draw_item(Context& ui, const ai::SearchTrace& trace, ai::EventIndex event, const Item& item);

  /// The nodes that the user has opened or folded.
  std::map<ai::NodeIndex, bool> chosen_;
  Rect area_;
  /// What lies in the middle of the area, in columns and plies.
  ImVec2 center_;
  float zoom_ = 1;
  std::optional<ai::EventIndex> followed_;
  bool must_fit_ = false;
  bool is_hovered_ = false;
  bool was_clicked_ = false;
};

}  // namespace stonelens::ui
