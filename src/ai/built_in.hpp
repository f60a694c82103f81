#pragma once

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
/// The engine at four levels, weakest first, and at full strength.
extern const Player kEngine1;
extern const Player kEngine2;
extern const Player kEngine3;
extern const Player kEngine4;
extern const Player kEngine;

/// The first that supports a game is its usual AI, and `patterns` supports all.
inline constexpr std::array kPlayers = {&kLadder,  &kFixedLadder, &kScorer,  &kPatterns,
                                        &kMinimax, &kAlphaBeta,   &kPerfect, &kEngine1,
                                        &kEngine2, &kEngine3,     &kEngine4, &kEngine};

}  // namespace stonelens::ai
