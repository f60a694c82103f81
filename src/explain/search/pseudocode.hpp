#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/decision.hpp"
#include "ai/mcts_trace.hpp"

/// The algorithms as a textbook prints them, with the line that a step is on.
namespace stonelens::explain {

struct CodeLine {
  int indent = 0;
  std::string text;
  bool is_lit = false;
};

using Pseudocode = std::vector<CodeLine>;

/// Of a decision that tried a rung. An empty step lights the line that decided.
Pseudocode ladder_code(const ai::Decision& decision, std::optional<int> step);
/// Minimax or alpha-beta, with only the lines that the settings use.
Pseudocode minimax_code(const ai::SearchSettings& settings, ai::EventKind event);
Pseudocode mcts_code(ai::MctsPhase phase);

}  // namespace stonelens::explain
