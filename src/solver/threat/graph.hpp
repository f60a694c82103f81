#pragma once

#include <cstdint>
#include <span>

#include "solver/threat/pool.hpp"
#include "solver/threat/win_store.hpp"

namespace stonelens::solver::threat {

/// Estimates of the work left to prove a win, and to disprove it. Zero means done.
struct Numbers {
  static constexpr std::uint32_t kNever = 1U << 30U;

  std::uint32_t proof = 1;
  std::uint32_t disproof = 1;

  bool is_proven() const { return proof == 0; }
  bool is_disproven() const { return disproof == 0; }
  bool is_decided() const { return is_proven() || is_disproven(); }
};

inline constexpr Numbers kProven = {0, Numbers::kNever};
inline constexpr Numbers kDisproven = {Numbers::kNever, 0};

enum class NodeId : std::uint32_t { None = 0xffffffff };

struct Edge {
  Spot move;
  /// Stands in for the node's numbers until the move has been tried. Lower is tried sooner.
  std::uint16_t cost = 1;
  NodeId node = NodeId::None;
  /// For a defense, the same for its proof number.
  std::uint16_t work = 2;
};

enum class Stage : std::uint8_t {  // NOLINT(readability-enum-initial-value)
  New,
  Partial,            ///< Only the likely was looked at; a thorough look is still owed.
  Complete,           ///< The edges are all the moves that matter.
  Glanced = Partial,  ///< Its former name.
};

struct Node {
  std::uint64_t key = 0;
  Numbers numbers;
  /// With the attacker to move, the win once proven; with the defender to move, the threat.
  WinId win = WinId::None;
  NodeId next_in_bucket = NodeId::None;
  std::uint32_t first_edge = 0;
  std::uint16_t edge_count = 0;
  Stage stage = Stage::New;
  /// The nodes spent below it, with the attacker to move.
  std::uint32_t spent = 0;
};

/// The positions that the search by threats has seen, each once. Its index grows by linear
/// hashing, a bucket at a time, so there is never a pause to rebuild it.
class Graph {
 public:
  explicit Graph(SharedBudget& budget);

  Node& operator[](NodeId id) { return nodes_[static_cast<std::uint32_t>(id)]; }
  std::span<Edge> edges(const Node& node) { return edges_.range(node.first_edge, node.edge_count); }
  void set_edges(Node& node, std::span<const Edge> edges);

  NodeId find(std::uint64_t key);
  NodeId find_or_add(std::uint64_t key);

 private:
  NodeId& bucket(std::uint64_t key);
  void link(NodeId id);
  void split_bucket();

  Pool<Node> nodes_;
  Pool<Edge> edges_;
  Pool<NodeId> buckets_;
  std::uint32_t round_size_ = 1;  ///< The buckets at the start of this round of splits.
  std::uint32_t next_split_ = 0;
};

}  // namespace stonelens::solver::threat
