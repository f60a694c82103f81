#include "coach/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stonelens::coach {
namespace {

constexpr double kEloPerTenfold = 400;
constexpr double kZ95 = 1.959964;

double elo_for(double score) {
  return kEloPerTenfold * std::log10(score / (1 - score));
}

double score_for(double elo) {
  return 1 / (1 + std::pow(10, -elo / kEloPerTenfold));
}

struct Moments {
  double count = 0;
  double mean = 0;
  double variance = 0;
};

Moments moments_of(const PairCounts& pairs) {
  const double count = std::accumulate(pairs.begin(), pairs.end(), 0.0);
  if (count == 0) return {.mean = 0.5};
  double sum = 0;
  double squares = 0;
  for (int half_points = 0; half_points < std::ssize(pairs); ++half_points) {
    const double score = half_points / 4.0;
    sum += pairs[half_points] * score;
    squares += pairs[half_points] * score * score;
  }
  const double mean = sum / count;
  return {count, mean, (squares / count) - (mean * mean)};
}

/// A few pairs that all end alike are no sign that the others will.
PairCounts with_both_extremes(PairCounts pairs) {
  ++pairs.front();
  ++pairs.back();
  return pairs;
}

}  // namespace

Rating rating_of(const PairCounts& pairs) {
  const Moments seen = moments_of(pairs);
  if (seen.count == 0) return {};
  // Wilson's interval, for as many tosses of a coin as would vary this much.
  const Moments wary = moments_of(with_both_extremes(pairs));
  const double tosses = seen.count * wary.mean * (1 - wary.mean) / wary.variance;
  const double pull = kZ95 * kZ95 / tosses;
  const double middle = (seen.mean + (pull / 2)) / (1 + pull);
  const double reach = std::sqrt(pull * ((seen.mean * (1 - seen.mean)) + (pull / 4))) / (1 + pull);

  const double half_a_draw = 1 / (8 * seen.count);
  Rating rating = {seen.mean, elo_for(std::clamp(seen.mean, half_a_draw, 1 - half_a_draw))};
  if (seen.mean > 0) rating.elo_low = elo_for(middle - reach);
  if (seen.mean < 1) rating.elo_high = elo_for(middle + reach);
  return rating;
}

double Sprt::evidence(const PairCounts& pairs) const {
  const Moments seen = moments_of(pairs);
  const double low = score_for(elo0);
  const double high = score_for(elo1);
  return seen.count * (high - low) * ((2 * seen.mean) - low - high) /
         (2 * moments_of(with_both_extremes(pairs)).variance);
}

}  // namespace stonelens::coach
