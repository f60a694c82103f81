#include "app/explain/stepper.hpp"

#include <algorithm>

namespace stonelens::app {

Clock::time_point beat_from_now(const Services& services) {
  const std::chrono::duration<float> beat(1 / services.settings.steps_per_second);
  return services.now + std::chrono::duration_cast<Clock::duration>(beat);
}

void Stepper::follow(std::optional<int> count) {
  count_ = count.value_or(0);
  if (count && step_ >= count) show(step_);
  if (wants_first_ && count_ > 0) show(0);
  if (!is_due(next_beat())) return;
  step_by(1);
  if (step_ < count_ - 1) next_beat_ = beat_from_now(services());
}

void Stepper::hold_back(bool holds_back) {
  if (std::exchange(holds_back_, holds_back) != holds_back) restart();
}

void Stepper::restart() {
  show({});
  wants_first_ = holds_back_;
}

void Stepper::show(std::optional<int> step) {
  wants_first_ = false;
  next_beat_.reset();
  step_.reset();
  if (step && count_ > 0) step_ = std::clamp(*step, 0, count_ - 1);
}

void Stepper::step_by(int count) {
  show(step_.value_or(count > 0 ? -1 : count_ - 1) + count);
}

void Stepper::toggle_playback() {
  if (std::exchange(next_beat_, std::nullopt) || count_ == 0) return;
  show(step_ == count_ - 1 ? 0 : step_.value_or(0));
  next_beat_ = beat_from_now(services());
}

}  // namespace stonelens::app
