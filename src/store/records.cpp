#include "store/records.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace stonelens::store {
namespace {

/// A database's values: a win on the n-th ply is `kFiveValue - n`, and a rate is a logistic curve.
constexpr int kFiveValue = 30'000;
constexpr int kSlowestWinValue = 29'500;
constexpr double kValueScale = 200;

}  // namespace

std::optional<Evaluation> evaluation_of(std::string engine, const engine::Report& report) {
  if (report.lines.empty() || !std::ranges::all_of(report.lines, &engine::Line::is_scored))
    return std::nullopt;
  return Evaluation{std::move(engine), report};
}

bool outranks(const Evaluation& one, const Evaluation& other) {
  const bool by_nodes = one.positions_below > 0 || other.positions_below > 0;
  const auto rank = [&](const Evaluation& each) {
    return std::tuple(each.claims_an_end(), by_nodes ? each.all_nodes() : 0, each.positions_below,
                      each.report.depth, each.report.lines.size());
  };
  return rank(one) > rank(other);
}

std::optional<solver::Worth> Claim::verdict() const {
  using solver::Value;
  if (label == 'd') return solver::Worth{Value::Draw};
  if (label != 'w' && label != 'l') return std::nullopt;
  const int certainty = label == 'w' ? -value : value;
  solver::Worth worth{label == 'w' ? Value::Win : Value::Loss};
  if (certainty > kSlowestWinValue && certainty <= kFiveValue)
    worth.plies = kFiveValue + 1 - certainty;
  return worth;
}

std::optional<double> Claim::rate() const {
  if (verdict() || bound != Bound::Exact) return std::nullopt;
  return 1 / (1 + std::exp(value / kValueScale));
}

std::string Claim::comment() const {
  const std::size_t end_of_labels = text.starts_with("@BTXT@") ? text.find('\b') : 0;
  if (end_of_labels == std::string::npos) return "";
  std::string words = text.substr(end_of_labels == 0 ? 0 : end_of_labels + 1);
  std::ranges::replace(words, '\b', '\n');
  std::erase(words, '\0');
  return words;
}

Claim claim_of(const engine::Line& line, int depth) {
  Claim claim{.depth = depth, .bound = Claim::Bound::Exact};
  if (const auto plies = line.plies_to_end()) {
    const int certainty = std::max(kFiveValue - std::abs(*plies), kSlowestWinValue);
    claim.label = line.score > 0 ? 'l' : 'w';
    claim.value = static_cast<std::int16_t>(line.score > 0 ? certainty : -certainty);
  } else {
    // Engines score on scales of their own, so it is the rate that is carried over.
    const double rate = std::clamp(line.win_rate, 1e-6, 1 - 1e-6);
    claim.value = static_cast<std::int16_t>(std::lround(kValueScale * std::log(rate / (1 - rate))));
  }
  return claim;
}

}  // namespace stonelens::store
