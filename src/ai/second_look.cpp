#include "ai/second_look.hpp"

#include "engine/engine.hpp"

namespace stonelens::ai {

engine::Report SecondLook::at(Point point) const {
  constexpr std::uint64_t kNodes = 15'000;  // Within one frame of the window.
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] = known_.try_emplace(point);
  if (is_new)
    known->second = engine::Engine().search(position_, {.nodes = kNodes, .only = {point}});
  return known->second;
}

}  // namespace stonelens::ai
