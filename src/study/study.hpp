#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"
#include "study/game_info.hpp"
#include "study/tree.hpp"

namespace stonelens {

/// How a side is drawn in tic-tac-toe.
enum class Symbol : std::uint8_t { X, O };

/// What holds for a whole study. AIs are kept by name, so that one from a later release survives.
struct Header {
  RuleSet rules;
  Symbol starter = Symbol::X;
  std::string ai;                ///< The AI that the panels explain; empty for the usual one.
  PerSide<std::string> players;  ///< The AI that plays each side; empty for a person.
  std::uint64_t seed = 1;
  GameInfo info;
  std::vector<std::string> recipes;  ///< The text of each custom AI.

  friend bool operator==(const Header&, const Header&) = default;
};

/// One game or position with its variations. Every move is on an empty point of the board.
struct Study {
  Header header;
  Tree tree;
  /// The node to show. `None` stands for the end of the main line.
  NodeId bookmark = NodeId::None;

  NodeId cursor() const {
    return bookmark == NodeId::None ? tree.line_end(NodeId::Root) : bookmark;
  }
  /// What to edit while another thread still reads this one; see `Tree::shared_copy`.
  Study shared_copy() const { return {header, tree.shared_copy(), bookmark}; }
};

/// Replays the line that ends on the node. It is cheap enough for each move of the cursor.
Game game_at(const Study& study, NodeId node);

/// The moves from the root to the node.
std::vector<Move> moves_to(const Tree& tree, NodeId node);
std::vector<Move> main_line(const Tree& tree);

/// The main line's node after so many moves, with the set-up nodes that directly follow it.
Result<NodeId> node_at_ply(const Tree& tree, int ply);

/// The moves in the subtree of a node, its own and passes included.
std::size_t count_moves(const Tree& tree, NodeId top = NodeId::Root);

/// Where a page stands in a file.
struct PageRef {
  std::size_t game = 0;
  NodeId node = NodeId::Root;

  friend bool operator==(const PageRef&, const PageRef&) = default;
};

/// In reading order: by `Page::order`, and else game by game, and a line's pages before those of
/// its later variations.
std::vector<PageRef> pages_of(std::span<const Study* const> games);
/// For each of those a name that no other has: its id, or else its number in the file.
std::vector<std::string> page_keys(std::span<const Study* const> games);

}  // namespace stonelens
