#pragma once

#include "ai/player.hpp"

namespace stonelens::ai {

inline constexpr std::array kClassicRungs = {Rung::Win,    Rung::Block,           Rung::EmptyBoard,
                                             Rung::Center, Rung::OppositeCorners, Rung::CornerPair,
                                             Rung::Filler};
inline constexpr std::array kFixedRungs = {
    Rung::Win,        Rung::Block,      Rung::Fork,
    Rung::EmptyBoard, Rung::Center,     Rung::OppositeCorners,
    Rung::StopFork,   Rung::CornerPair, Rung::Filler};

/// Tic-tac-toe by a ladder of rules, run faithfully: it can be beaten.
extern const Player kLadder;

/// The same ladder with a rung that makes a fork and one that stops a fork.
extern const Player kFixedLadder;

Decision climb_by(const Recipe& recipe, const Position& position, const Limits& limits);

/// The first rung that would play the cell if no earlier rung fired.
std::optional<Rung> rung_that_plays(std::span<const Rung> rungs, const Position& position,
                                    Point cell);

}  // namespace stonelens::ai
