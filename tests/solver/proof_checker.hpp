#pragma once

#include <gtest/gtest.h>

#include "solver/forced_win.hpp"

namespace stonelens::test {

/// The stone would end the game in the side's favor.
bool wins_at(const Position& position, Point point, Side side);

/// Plays the proof against every legal defense and a pass, knowing nothing but `rules`. It also
/// demands that each attacking move is what the kind allows.
testing::AssertionResult is_sound(const solver::Proof& proof, solver::WinKind kind);

}  // namespace stonelens::test
