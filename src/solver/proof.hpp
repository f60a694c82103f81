#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "rules/position.hpp"

namespace stonelens::solver {

/// A forced win, with an answer to every defense. Copies share the tree.
///
/// A `played` list has alternating moves from `position()`: the attacker's as the proof gives
/// them, and any move or pass of the defender's. Whenever the attacker can make a five, the proof
/// gives that.
class Proof {
 public:
  struct Reply {
    Point defense;
    std::uint32_t attack = 0;
  };

  /// A move of the attacker. Others are named by their index, and may be shared.
  struct Attack {
    Point point;
    std::vector<Reply> replies;  ///< Most stubborn first.
    /// The answer to any other move. Empty after a four, where that answer is the five.
    std::optional<std::uint32_t> otherwise;
  };

  /// The win starts with the last of the attacks.
  Proof(const Position& position, std::vector<Attack> attacks);

  /// The attacker is to move.
  const Position& position() const { return start_->position; }
  std::span<const Attack> attacks() const { return *attacks_; }
  /// The same moves from other stones, among which they must win too.
  Proof from(const Position& position) const;

  /// The win against the most stubborn defense, up to and including the five or Black's forced
  /// foul.
  std::vector<Move> main_line() const;
  /// The rest of such a line after `played`. Empty if `played` leaves the proof.
  std::optional<std::vector<Move>> continuation(std::span<const Move> played) const;

  /// With the defender to move after `played`: the defenses that get an answer of their own, most
  /// stubborn first.
  std::vector<Point> main_defenses(std::span<const Move> played) const;

  /// Whole lines from `position()`: the main line, then those that leave it soonest.
  std::vector<std::vector<Move>> variations(std::size_t most) const;

 private:
  /// Panels ask for the main line in each frame.
  struct Start {
    explicit Start(const Position& stones) : position(stones) {}

    Position position;
    std::once_flag once;
    std::vector<Move> main_line;
  };

  std::shared_ptr<Start> start_;
  std::shared_ptr<const std::vector<Attack>> attacks_;
};

}  // namespace stonelens::solver
