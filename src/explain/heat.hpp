#pragma once

#include <string>
#include <vector>

#include "ai/decision.hpp"
#include "explain/statement.hpp"

namespace stonelens::explain {

/// A cell of the heat map. Its number stands on a square where attack leads, and else on a disc.
struct HeatSpot {
  Point point;
  int value = 0;
  bool is_attack = true;
  float strength = 0;  ///< From 0 to 1, on a log scale.
  bool is_numbered = false;
};

/// The cells that score anything, strongest first. Only the strongest legal ones are numbered.
std::vector<HeatSpot> heat_spots(const ai::Decision& decision, Heat heat);

/// At most four characters: "950", "5.1k", "20k", "10M".
std::string compact_score(int value);

/// "50 to 5k, log scale". Empty if the spots are all alike.
std::string heat_range(const std::vector<HeatSpot>& spots);

}  // namespace stonelens::explain
