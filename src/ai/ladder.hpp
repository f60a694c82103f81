#pragma once

#include <array>
#include <optional>
#include <span>

#include "ai/steps.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

inline constexpr std::array kClassicRungs = {Rung::Win,    Rung::Block,           Rung::EmptyBoard,
                                             Rung::Center, Rung::OppositeCorners, Rung::CornerPair,
                                             Rung::Filler};
inline constexpr std::array kFixedRungs = {
    Rung::Win,        Rung::Block,      Rung::Fork,
    Rung::EmptyBoard, Rung::Center,     Rung::OppositeCorners,
    Rung::StopFork,   Rung::CornerPair, Rung::Filler};

/// The first rung that would play the cell if no earlier rung fired.
std::optional<Rung> rung_that_plays(std::span<const Rung> rungs, const Position& position,
                                    Point cell);

}  // namespace stonelens::ai
