#include "explain/heat.hpp"

#include <cmath>

#include "explain/decision/mcts_words.hpp"
#include "explain/decision/terms.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {

std::vector<HeatSpot> heat_spots(const ai::Decision& decision, Heat heat) {
  constexpr std::size_t kMostNumbered = 6;
  std::vector<HeatSpot> spots;
  for (const ai::CellScore& cell : decision.cells) {
    const int value = heat_of(cell, heat);
    const bool is_attack = heat == Heat::Total
                               ? cell.attack() >= cell.defense() || tally_of(cell) != nullptr
                               : heat == Heat::Attack;
    if (value > 0) spots.push_back({cell.point(), value, is_attack, 0, !cell.foul()});
  }
  if (spots.empty()) return spots;
  std::ranges::stable_sort(spots, std::greater{}, &HeatSpot::value);

  const auto level = [](int score) { return std::log(static_cast<float>(score)); };
  const float high = level(spots.front().value);
  // The scale spans a factor of ten at least, so that close scores look close.
  const float low = std::min(level(spots.back().value), high - level(10));
  // Equal scores are numbered all or none, except that the very best always is.
  const int cut = spots.size() > kMostNumbered ? spots[kMostNumbered].value : 0;
  for (HeatSpot& spot : spots) {
    spot.strength = (level(spot.value) - low) / (high - low);
    if (spot.value <= cut && &spot != &spots.front()) spot.is_numbered = false;
  }
  return spots;
}

std::string compact_score(int value) {
  if (value < 1000) return std::to_string(value);
  const bool millions = value >= 999'500;
  const double scaled = value / (millions ? 1e6 : 1e3);
  return fmt::format("{:g}{}", scaled < 9.95 ? std::rint(scaled * 10) / 10 : std::rint(scaled),
                     millions ? 'M' : 'k');
}

std::string heat_range(const std::vector<HeatSpot>& spots) {
  if (spots.empty() || spots.back().value == spots.front().value) return "";
  return tr("{low} to {high}, log scale", "low"_a = compact_score(spots.back().value),
            "high"_a = compact_score(spots.front().value));
}

}  // namespace stonelens::explain
