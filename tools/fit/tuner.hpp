#pragma once

#include <random>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "engine/tuning.hpp"

namespace stonelens::fit {

/// The tuning with changes such as "gap_base=120".
Result<engine::Tuning> tuning_with(std::span<const std::string> changes,
                                   engine::Tuning tuning = engine::kNetworkTuning);
/// As such changes.
std::string to_string(const engine::Tuning& tuning);

/// Tunes all numbers at once (SPSA): each is raised or lowered at random, that tuning plays its
/// opposite, and all move a little toward the winner.
class Tuner {
 public:
  explicit Tuner(const engine::Tuning& start);

  /// A new pair of opposites.
  std::pair<engine::Tuning, engine::Tuning> propose(std::mt19937_64& random);
  /// `lead` is how much better the first of them did, times the rate of learning.
  void learn(double lead);
  engine::Tuning best() const { return shifted(0); }

 private:
  engine::Tuning shifted(int sign) const;

  std::vector<double> values_;
  std::vector<int> shifts_;
};

}  // namespace stonelens::fit
