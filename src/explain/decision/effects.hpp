#pragma once

#include <cstdint>
#include <string>

#include "explain/statement.hpp"
#include "explain/subject.hpp"

namespace stonelens::explain {

/// Whether the move, which there must be, is best told by what it makes or by what it stops.
ai::Role role_of(const Subject& subject);

/// What a sentence about a move's effect says besides.
enum class Aside : std::uint8_t { None, Quiet, WinRate };

/// What the cell does for one role: "g8 blocks Black's open three h8 i8 j8." Empty if it does
/// nothing.
std::string effect_in_words(const Subject& subject, const ai::CellScore& cell, ai::Role role,
                            Aside aside = Aside::None, int win_percent = 0);
/// The stones that the effect speaks of.
Highlight light_effect(const Subject& subject, const ai::CellScore& cell, ai::Role role);

}  // namespace stonelens::explain
