#include "fit/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "engine/searcher.hpp"

namespace stonelens::fit {
namespace {

using engine::Calibration;
using End = Forecast::End;

double surprise(const Calibration& calibration, std::span<const Forecast> forecasts) {
  double sum = 0;
  for (const auto& [score, filled, end] : forecasts) {
    const engine::Chances chances = calibration(score, filled);
    const std::array odds = {chances.loss(), chances.draw, chances.win};
    sum -= std::log(std::max(1e-6, odds[static_cast<std::size_t>(end)]));
  }
  return sum;
}

}  // namespace

Result<std::vector<Forecast>> forecasts_of(const Record& record) {
  std::vector<Forecast> forecasts;
  for (std::size_t i = 0; i < record.turns.size(); ++i) {
    const Turn& turn = record.turns[i];
    if (!turn.best || engine::is_win(std::abs(turn.score))) continue;
    if (turn.best != turn.played) return fail("the game has a detour; play with --no-detours");
    const int last =
        (record.turns.size() - i) % 2 == 1 ? record.turns.back().score : -record.turns.back().score;
    End end = engine::is_win(last) ? End::Win : End::Draw;
    if (engine::is_loss(last)) end = End::Loss;
    forecasts.push_back({turn.score, static_cast<double>(i) / Size{}.area(), end});
  }
  return forecasts;
}

/// A compass search: each number moves while that helps, by ever smaller steps.
Calibration calibrate(std::span<const Forecast> forecasts) {
  constexpr std::array kNumbers = {&Calibration::lead, &Calibration::lead_when_full,
                                   &Calibration::scale, &Calibration::scale_when_full};
  Calibration best{.lead = 64, .scale = 192};
  double least = surprise(best, forecasts);
  for (int step = 128; step > 0;) {
    const double before = least;
    for (const auto number : kNumbers) {
      for (const int change : {step, -step}) {
        Calibration other = best;
        other.*number += change;
        const bool is_sound = other.lead >= 0 && other.lead_when_full >= 0 && other.scale > 0 &&
                              other.scale + other.scale_when_full > 0;
        const double its = is_sound ? surprise(other, forecasts) : least;
        if (its >= least) continue;
        best = other;
        least = its;
      }
    }
    if (least == before) step /= 2;
  }
  return best;
}

std::string calibration_table(const Calibration& calibration, std::span<const Forecast> forecasts) {
  struct Band {
    int count = 0;
    engine::Chances foretold;
    engine::Chances happened;
  };
  constexpr int kPercents = 10;
  // A position counts for the side that leads, so the bands begin at a half.
  std::array<Band, 50 / kPercents> bands{};
  for (const auto& [score, filled, end] : forecasts) {
    const engine::Chances chances = calibration(std::abs(score), filled);
    const auto index = static_cast<std::size_t>(((100 * chances.win_rate()) - 50) / kPercents);
    Band& band = bands[std::min(index, bands.size() - 1)];
    ++band.count;
    band.foretold.win += chances.win;
    band.foretold.draw += chances.draw;
    band.happened.win += end == (score >= 0 ? End::Win : End::Loss) ? 1 : 0;
    band.happened.draw += end == End::Draw ? 1 : 0;
  }
  std::string table =
      "| Win rate | Positions | Foretold | Scored | Draws foretold | Drawn |\n"
      "|---|---|---|---|---|---|\n";
  for (int from = 50; const auto& [count, foretold, happened] : bands) {
    const double each = 100.0 / std::max(1, count);
    table += fmt::format("| {} to {}% | {} | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f}% |\n", from,
                         from + kPercents, count, each * foretold.win_rate(),
                         each * happened.win_rate(), each * foretold.draw, each * happened.draw);
    from += kPercents;
  }
  return table;
}

}  // namespace stonelens::fit
