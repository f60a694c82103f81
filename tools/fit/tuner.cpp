#include "fit/tuner.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::fit {
namespace {

using engine::Tuning;

struct Knob {
  std::string_view name;
  int Tuning::* value;
  int step;  ///< Large enough to change the strength.
  int least = 0;
};

constexpr int kAny = -1000;

constexpr std::array kKnobs = {
    Knob{"block_extension", &Tuning::block_extension, 4, kAny},
    Knob{"threat_extension", &Tuning::threat_extension, 4},
    Knob{"singular_from", &Tuning::singular_from, 24},
    Knob{"singular_margin", &Tuning::singular_margin, 3},
    Knob{"unknown_reduction", &Tuning::unknown_reduction, 8},
    Knob{"smoothing", &Tuning::smoothing, 3},
    Knob{"futility_base", &Tuning::futility_base, 30, kAny},
    Knob{"futility_margin", &Tuning::futility_margin, 20},
    Knob{"threat_margin", &Tuning::threat_margin, 60, kAny},
    Knob{"razor_base", &Tuning::razor_base, 60},
    Knob{"razor_margin", &Tuning::razor_margin, 35},
    Knob{"pass_from", &Tuning::pass_from, 20},
    Knob{"pass_reduction", &Tuning::pass_reduction, 16},
    Knob{"moves_base", &Tuning::moves_base, 2, 1},
    Knob{"moves_per_ply", &Tuning::moves_per_ply, 1},
    Knob{"gap_base", &Tuning::gap_base, 40},
    Knob{"gap_per_ply", &Tuning::gap_per_ply, 14},
    Knob{"defense_gap", &Tuning::defense_gap, 50, kAny},
    Knob{"rank_reduction", &Tuning::rank_reduction, 3},
    Knob{"gap_reduction", &Tuning::gap_reduction, 3},
    Knob{"deficit_relief", &Tuning::deficit_relief, 4, kAny},
    Knob{"threat_relief", &Tuning::threat_relief, 6, kAny},
    Knob{"cut_reduction", &Tuning::cut_reduction, 6},
    Knob{"pv_relief", &Tuning::pv_relief, 8, kAny},
    Knob{"history_weight", &Tuning::history_weight, 60},
    Knob{"reply_bonus", &Tuning::reply_bonus, 40},
    Knob{"aspiration", &Tuning::aspiration, 14, 1},
    Knob{"table_trust", &Tuning::table_trust, 5},
    Knob{"rising_margin", &Tuning::rising_margin, 30, kAny},
};

}  // namespace

Result<Tuning> tuning_with(std::span<const std::string> changes, Tuning tuning) {
  for (const std::string_view change : changes) {
    const std::size_t equals = change.find('=');
    const auto knob = std::ranges::find(kKnobs, change.substr(0, equals), &Knob::name);
    const auto number =
        equals == std::string_view::npos ? std::nullopt : parse_integer(change.substr(equals + 1));
    if (knob == kKnobs.end() || !number) {
      return fail(fmt::format("\"{}\" is not NAME=NUMBER with a name from tuning.hpp", change));
    }
    if (*number < knob->least)
      return fail(fmt::format("{} is at least {}", knob->name, knob->least));
    tuning.*knob->value = *number;
  }
  return tuning;
}

std::string to_string(const Tuning& tuning) {
  std::string text;
  for (const Knob& knob : kKnobs) {
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", knob.name, tuning.*knob.value);
  }
  return text;
}

Tuner::Tuner(const Tuning& start) : shifts_(kKnobs.size()) {
  for (const Knob& knob : kKnobs) values_.push_back(start.*knob.value);
}

std::pair<Tuning, Tuning> Tuner::propose(std::mt19937_64& random) {
  for (std::size_t i = 0; i < kKnobs.size(); ++i) {
    shifts_[i] = random() % 2 == 0 ? kKnobs[i].step : -kKnobs[i].step;
  }
  return {shifted(1), shifted(-1)};
}

void Tuner::learn(double lead) {
  for (std::size_t i = 0; i < kKnobs.size(); ++i) {
    values_[i] = std::max<double>(kKnobs[i].least, values_[i] + (lead * shifts_[i]));
  }
}

Tuning Tuner::shifted(int sign) const {
  Tuning tuning;
  for (std::size_t i = 0; i < kKnobs.size(); ++i) {
    const int value = static_cast<int>(std::lround(values_[i])) + (sign * shifts_[i]);
    tuning.*kKnobs[i].value = std::max(kKnobs[i].least, value);
  }
  return tuning;
}

}  // namespace stonelens::fit
