#include "app/files/welcome.hpp"

#include "base/translation.hpp"
#include "formats/move_list.hpp"

namespace stonelens::app {

Study welcome_study() {
  Study study{.header = {.rules = {.rule = Rule::Casual}, .players = {.white = "scorer"}}};
  NodeId node = NodeId::Root;
  const auto moves =
      formats::parse_moves("h8 j7 g6 f6 f8 h10 f7 i9 g7 j6 j9 j8", study.header.rules);
  for (const Move& move : moves.value()) {
    node = study.tree.add(node, move);
  }
  study.tree.edit_notes(node).comment = tr(
      "You are Black, and White has an open three. Click a point to play. Hover any point or "
      "number to see the stones behind it, and right-click a point to ask why not there. New game "
      "also offers tic-tac-toe. F1 lists "
      "the keys.");
  return study;
}

}  // namespace stonelens::app
