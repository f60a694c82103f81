#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/sgf/root_reader.hpp"

namespace stonelens::formats::sgf {

/// What the properties of one node say.
struct NodeContent {
  std::optional<Move> move;
  std::string_view move_place;
  /// Why the node's move cannot be played on any position of this board.
  std::string move_fault;
  Setup setup;
  bool keeps_turn = false;
  Notes notes;
  std::optional<Page> page;
  std::vector<ForeignProperty> foreign;
  bool is_bookmark = false;
};

/// How many of the properties can share a node of ours, which has one move or a set-up, and in the
/// root no move. Some programs write whole games into a single node.
std::size_t count_in_one_node(std::span<const Property> properties, bool is_root);

/// Warns of the stones and marks that it cannot place. It fails where a bracket is missing.
Result<NodeContent> read_node(std::span<const Property> properties, const Root& root, Input& input);

}  // namespace stonelens::formats::sgf
