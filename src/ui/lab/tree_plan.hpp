#pragma once

#include <map>
#include <vector>

#include "ai/search_trace.hpp"

namespace stonelens::ui {

/// Which nodes of a search are shown, and where. Only those are ever looked at, so the size of the
/// search does not matter.
class TreePlan {
 public:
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

  void set_open(ai::NodeIndex node, bool open) { chosen_[node] = open; }
  /// Undoes the folds that would hide the node.
  void reveal(const ai::SearchTrace& trace, ai::NodeIndex node);

 private:
  std::map<ai::NodeIndex, bool> chosen_;
};

}  // namespace stonelens::ui
