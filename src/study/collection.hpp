#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "rules/position_hash.hpp"
#include "study/study.hpp"

namespace stonelens {

/// The nodes of many studies, by their positions.
class VisitTable {
 public:
  /// Millions are kept, so it shares the hash's 64 bits with a small number of the owner's.
  struct Visit {
    static constexpr unsigned kDetailBits = 10;

    std::uint64_t position : 64 - kDetailBits;
    std::uint64_t detail : kDetailBits;
    std::uint32_t game;
    NodeId node;
  };

  void reserve(std::size_t visits);
  void add(const PositionHash& hash, std::size_t game, NodeId node, std::size_t detail);
  /// Once, after the last `add`. It ends early if it is stopped.
  void sort(const std::stop_token& stop);
  /// By game, and then by node.
  std::span<const Visit> at(const PositionHash& hash) const;

 private:
  /// Each is sorted in a moment, so that a stop need not wait.
  std::array<std::vector<Visit>, 256> buckets_;
};

/// The games and libraries of one file, with an index of their positions.
struct Collection {
  /// As the detail of a played visit: a pass, or no move by the side to move.
  static constexpr std::size_t kPass = std::size_t{kMaxSide} * kMaxSide;
  static constexpr std::size_t kNoMove = kPass + 1;
  static constexpr std::size_t detail_of(Point point) { return (point.y * kMaxSide) + point.x; }

  std::string name;
  std::vector<std::shared_ptr<const Study>> studies;
  /// For each study: its result, and whether it is a library.
  std::vector<Status> results;
  std::vector<bool> libraries;
  /// Each that occurs, once.
  std::vector<RuleSet> rules;
  /// The main lines of the games. The detail is the next move, in the hash's frame.
  VisitTable played;
  /// The nodes of libraries, and the games' variations and notes. The detail is the hash's frame.
  VisitTable written;
};

/// Null if it was stopped. `progress` rises from 0 to 1.
std::shared_ptr<const Collection> index_studies(std::string name, std::vector<Study> studies,
                                                const std::stop_token& stop = {},
                                                std::atomic<float>* progress = nullptr);

}  // namespace stonelens
