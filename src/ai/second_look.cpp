#include "ai/second_look.hpp"

namespace stonelens::ai {

engine::Report SecondLook::at(Point point) const {
  constexpr std::uint64_t kNodes = 10'000;  // Within one frame of the window.
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] = known_.try_emplace(point);
  if (is_new)
    known->second =
        engine::Engine({.model = model_}).search(position_, {.nodes = kNodes, .only = {point}});
  return known->second;
}

}  // namespace stonelens::ai
