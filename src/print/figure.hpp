#pragma once

#include <optional>
#include <vector>

#include "ai/decision.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "print/drawing.hpp"
#include "rules/symmetry.hpp"
#include "study/page.hpp"
#include "study/study.hpp"

namespace stonelens::print {

/// A board for paper, with the overlays to work out for it. Any thread can draw it.
struct Figure {
  Game game;
  explain::Voice say;  ///< Of the game's rules.
  Overlays overlays;
  explain::Heat heat = explain::Heat::Total;
  std::optional<ai::Decision> decision;  ///< What `overlays.scores` shows.
  /// Its own `heat`, if it has one, is shown whatever the overlays are.
  explain::Highlight highlight;
  std::vector<Mark> marks;
  Symmetry view;
};

/// The node's position and marks, with no overlay.
Figure figure_at(const Study& study, NodeId node);

/// Turns the scores on, and lights the stones behind the move.
void show_decision(Figure& figure, ai::Decision decision);

/// A finished game shows how it ended.
Drawing draw(const Figure& figure);

}  // namespace stonelens::print
