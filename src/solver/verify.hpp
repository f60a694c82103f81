#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "solver/proof.hpp"

/// Checks a proof with `rules` alone, so that no fault of a search can make a false one pass.
namespace stonelens::solver {

struct Gap {
  enum class Kind : std::uint8_t {
    GameIsOver,
    NoAnswer,      ///< To the last of the moves.
    IllegalMove,   ///< The last of the moves is taken or forbidden.
    DefenderWins,  ///< With the last of the moves.
  };

  Kind kind = Kind::NoAnswer;
  std::vector<Move> moves;  ///< From the proof's position.
};

/// Empty if the attacker wins against every legal reply, and against passes. The rules must be
/// those of five in a row.
std::optional<Gap> verify(const Proof& proof);
/// The same check, which a stop makes fail.
bool is_verified(const Proof& proof, const std::stop_token& stop);

}  // namespace stonelens::solver
