#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/search_board.hpp"
#include "engine/tuning.hpp"

namespace stonelens::engine {

/// The history and countermove heuristics: which moves have lately refuted others.
class History {
 public:
  explicit History(const Tuning& tuning) : tuning_(tuning) {}

  int bonus(Side side, Spot spot) const {
    return (scores_[static_cast<std::size_t>(side)][spot.index()] * tuning_.history_weight) >>
           kScoreBits;
  }
  int reply_bonus() const { return tuning_.reply_bonus; }
  Spot reply(const SearchBoard& board) const {
    return countermoves_[board.turn()][board.last_move(Owner::Opponent).index()];
  }

  void reward(const SearchBoard& board, Spot best, std::span<const Spot> failed, int depth);

 private:
  static constexpr int kScoreBits = 13;

  const Tuning& tuning_;
  std::array<std::array<std::int16_t, Spot::kCount>, kSides.size()> scores_{};
  PerSide<std::array<Spot, Spot::kCount>> countermoves_;
};

/// The fitted guess at how good each move is for the side to move.
class Priorities {
 public:
  explicit Priorities(const SearchBoard& board);

  /// By the lines through the spot.
  int operator()(Spot spot) const;
  /// What the model's network adds, if it has one. It was taught only on moves within `kJudgedGap`.
  int correction(Spot spot) const;

 private:
  const SearchBoard& board_;
  const SituationWeights& weights_;
  Side side_;
  Situation situation_;
  const Model::MovePriority* own_;
  const Model::MovePriority* other_;
  std::array<const std::uint8_t*, kOwners.size()> offsets_;
};

/// Hands out the moves of a position, likeliest first. Some may be fouls.
class MovePicker {
 public:
  struct Pick {
    Spot move;
    int gap = 0;  ///< How far its priority lies below the highest.
  };

  /// Offers the given moves, or with none those near a stone. It sorts no further than it must,
  /// and at first only up to `usual_gap`.
  MovePicker(const SearchBoard& board, const History& history, const SpotSet* moves, int usual_gap);

  /// Beyond the usual gap only if `thorough`.
  std::optional<Pick> next(bool thorough);

 private:
  /// A priority above the index of a spot.
  using Key = std::int32_t;
  static constexpr int kSpotBits = 11;

  /// Brings the moves within the gap to the front, and counts them.
  int partition(int gap);

  std::array<Key, std::size_t{kMaxSide} * kMaxSide> keys_;
  int size_ = 0;
  int usual_ = 0;
  int taken_ = 0;
  int highest_ = 0;
};

}  // namespace stonelens::engine
