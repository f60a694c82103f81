#pragma once

#include <algorithm>
#include <array>

#include "ai/player.hpp"

namespace stonelens::ai {

// Each is defined in the file that is named after it or after its family.

/// Tic-tac-toe by a ladder of rules, run faithfully: it can be beaten.
extern const Player kLadder;
/// The same ladder with a rung that makes a fork and one that stops a fork.
extern const Player kFixedLadder;
/// Five in a row by scoring the unbroken runs through each empty point, blind spots included.
extern const Player kScorer;
/// One move deep like the scorer, but it reads shapes with gaps, forks and Black's fouls.
extern const Player kPatterns;
/// The textbook search, which reads every node down to its depth.
extern const Player kMinimax;
/// The same search with cut-offs. It finds the same value and the same move.
extern const Player kAlphaBeta;
/// Solves a small board to the end. If it is stopped, it plays the best that it has proven.
extern const Player kPerfect;
/// Any legal point, each as likely as the next.
extern const Player kRandom;
/// Monte Carlo tree search, by UCT.
extern const Player kMcts;
/// Learns tic-tac-toe with matchboxes and beads. Built in, it has learned nothing yet.
extern const Player kMenace;
/// The engine at lower levels, weakest first, and at full strength.
inline constexpr std::size_t kLevelCount = 16;
extern const std::array<Player, kLevelCount> kLevels;
extern const Player kEngine;
/// Earlier names of four of the levels.
extern const Player kEngine1;
extern const Player kEngine2;
extern const Player kEngine3;
extern const Player kEngine4;

/// A custom AI cannot take the name of one of these. It may take a later one's, which it then
/// hides, so that a new AI never makes a stored one unreadable.
inline constexpr std::array kFirstPlayers = {&kLadder,  &kFixedLadder, &kScorer,  &kPatterns,
                                             &kMinimax, &kAlphaBeta,   &kPerfect, &kEngine1,
                                             &kEngine2, &kEngine3,     &kEngine4, &kEngine};

/// The first that supports a game is its usual AI, and `patterns` supports all.
inline constexpr auto kPlayers = [] {
  std::array<const Player*, kFirstPlayers.size() + kLevelCount + 3> players{};
  auto* next = std::copy(kFirstPlayers.begin(), kFirstPlayers.end() - 1, players.data());
  *next++ = &kRandom;
  *next++ = &kMcts;
  *next++ = &kMenace;
  for (const Player& level : kLevels) *next++ = &level;
  *next = &kEngine;
  return players;
}();

}  // namespace stonelens::ai
