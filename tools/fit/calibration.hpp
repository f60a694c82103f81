#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/chances.hpp"
#include "fit/games.hpp"

/// What the engine's scores say about the results of games.
namespace stonelens::fit {

/// A score that claims no win, and how the game ended for the side that had it.
struct Forecast {
  enum class End : std::uint8_t { Loss, Draw, Win };

  int score = 0;
  double filled = 0;
  End end = End::Draw;
};

/// Refuses a game with a detour, whose result says nothing about the scores before it.
Result<std::vector<Forecast>> forecasts_of(const Record& record);

/// The one that makes the results likeliest.
engine::Calibration calibrate(std::span<const Forecast> forecasts);

/// In Markdown: for each band of win rates, what was foretold and what happened.
std::string calibration_table(const engine::Calibration& calibration,
                              std::span<const Forecast> forecasts);

}  // namespace stonelens::fit
