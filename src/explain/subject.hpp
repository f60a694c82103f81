#pragma once

#include "ai/decision.hpp"
#include "explain/voice.hpp"
#include "rules/position.hpp"

namespace stonelens::explain {

/// A decision, with what is needed to talk about it.
struct Subject {
  const Position& position;
  const ai::Decision& decision;
  const Voice& say;

  Side mover() const { return position.turn; }
  Side other() const { return opponent(position.turn); }
  /// The scores of the move, or null if there is no move.
  const ai::CellScore* played() const {
    return decision.move ? decision.cell(*decision.move) : nullptr;
  }
};

}  // namespace stonelens::explain
