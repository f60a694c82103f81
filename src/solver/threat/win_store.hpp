#pragma once

#include <cstdint>
#include <span>

#include "engine/spot.hpp"
#include "solver/proof.hpp"
#include "solver/threat/pool.hpp"

namespace stonelens::solver::threat {

using engine::Spot;

enum class WinId : std::uint32_t { None = 0xffffffff };

struct Answer {
  Spot defense;
  WinId win = WinId::None;
};

enum class AttackKind : std::uint8_t {
  Five,
  Forcing,
  QuietBlock,  ///< Of the defender's four, which so gained nothing but a delay.
  Quiet,       ///< It threatens no win by fours.
};

/// A winning move, and the wins that answer its defenses.
struct Win {
  Spot move;
  AttackKind kind = AttackKind::Five;
  /// No move of it is `Quiet`.
  bool is_by_threats = true;
  /// The attacker's moves on the longest line, with the five and without quiet blocks.
  std::uint16_t length = 1;
  std::uint16_t answer_count = 0;
  std::uint32_t first_answer = 0;
  WinId otherwise = WinId::None;
};

/// Every win that the searches have found. Proofs are cut from it.
class WinStore {
 public:
  explicit WinStore(SharedBudget& budget) : wins_(budget), answers_(budget) {}

  const Win& operator[](WinId id) const { return wins_[static_cast<std::uint32_t>(id)]; }
  std::span<const Answer> answers(const Win& win) const {
    return answers_.range(win.first_answer, win.answer_count);
  }

  WinId answer_to(const Win& win, Spot defense) const {
    const auto listed = answers(win);
    const auto found = std::ranges::find(listed, defense, &Answer::defense);
    return found == listed.end() ? win.otherwise : found->win;
  }

  WinId add_five(Spot move) { return WinId{wins_.add({.move = move})}; }
  /// Sorts the answers, most stubborn first.
  WinId add(Spot move, AttackKind kind, std::span<Answer> answers, WinId otherwise = WinId::None);

  Proof proof(const Position& position, WinId id) const;

  /// See `Pool::reserve`.
  void reserve(std::size_t bytes) {
    wins_.reserve(bytes);
    answers_.reserve(bytes);
  }
  bool has_reserve() const { return wins_.has_reserve() && answers_.has_reserve(); }

 private:
  Pool<Win> wins_;
  Pool<Answer> answers_;
};

}  // namespace stonelens::solver::threat
