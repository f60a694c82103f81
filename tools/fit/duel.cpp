#include "fit/duel.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stonelens::fit {
namespace {

/// Black's half points. A claimed win is taken on trust.
int play_game(Position position, PerSide<Duelist> players) {
  for (const Side side : kSides) players[side].engine->forget();
  for (std::size_t moves = 0; moves < kLongestGame; ++moves) {
    const auto [player, nodes] = players[position.turn];
    const engine::Report report =
        player->search(position, {.nodes = nodes, .hurry_when_forced = true});
    if (report.lines.empty()) break;
    if (const auto plies = report.lines.front().plies_to_end()) {
      return (*plies > 0) == (position.turn == Side::Black) ? 2 : 0;
    }
    play(position, report.lines.front().moves.front());
  }
  return 1;
}

double elo_of(double score) {
  const double bounded = std::clamp(score, 0.001, 0.999);
  return 400 * std::log10(bounded / (1 - bounded));
}

}  // namespace

int play_pair(Rule rule, std::span<const Point> opening, Duelist challenger, Duelist holder) {
  Position position({.rule = rule});
  for (const Point point : opening) play(position, point);
  const int as_black = play_game(position, {challenger, holder});
  return as_black + 2 - play_game(position, {holder, challenger});
}

int Standing::pairs() const {
  return std::reduce(pairs_.begin(), pairs_.end());
}

double Standing::mean() const {
  double sum = 0;
  for (int i = 0; i < std::ssize(pairs_); ++i) sum += pairs_[i] * i / 4.0;
  return sum / pairs();
}

double Standing::variance() const {
  double sum = 0;
  for (int i = 0; i < std::ssize(pairs_); ++i) sum += pairs_[i] * std::pow((i / 4.0) - mean(), 2);
  return sum / pairs();
}

double Standing::elo() const {
  return elo_of(mean());
}

double Standing::margin() const {
  const double spread = 1.96 * std::sqrt(variance() / pairs());
  return (elo_of(mean() + spread) - elo_of(mean() - spread)) / 2;
}

std::optional<bool> Standing::is_better(double gain) const {
  constexpr int kFewestPairs = 30;  // Before that the variance is not known.
  if (pairs() < kFewestPairs || variance() == 0) return std::nullopt;
  const double hoped = 1 / (1 + std::pow(10, -gain / 400));
  const double log_ratio = pairs() * (hoped - 0.5) * (mean() - ((hoped + 0.5) / 2)) / variance();
  if (std::abs(log_ratio) < std::log(0.95 / 0.05)) return std::nullopt;
  return log_ratio > 0;
}

}  // namespace stonelens::fit
