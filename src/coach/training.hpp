#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "ai/roster.hpp"

namespace stonelens::coach {

struct TrainingPlan {
  ai::Recipe pupil;  ///< Its base is `menace`.
  Side side = Side::Black;
  ai::SharedPlayer opponent;
  int games = 0;
  std::uint64_t seed = 1;
};

/// The boxes after those games, or after as many as were finished before a stop. It fails if the
/// opponent gives no move.
Result<ai::Matchboxes> train(const TrainingPlan& plan, const std::stop_token& stop = {},
                             const std::function<void(const ai::Matchboxes&)>& after_game = {});

}  // namespace stonelens::coach
