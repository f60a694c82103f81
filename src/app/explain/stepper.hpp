#pragma once

#include <optional>

#include "app/part.hpp"

namespace stonelens::app {

/// One step of playback from now.
Clock::time_point beat_from_now(const Services& services);

/// Where the user is among the steps of a decision or of a search.
class Stepper : Part {
 public:
  using Part::Part;

  /// The count is empty while the steps are being worked out.
  void follow(std::optional<int> count);

  /// Whether each decision is shown from its first step, and not finished.
  void hold_back(bool holds_back);
  /// There are other steps now.
  void restart();
  /// An empty step shows the finished decision.
  void show(std::optional<int> step);
  /// From the finished decision, a step forward starts again at the first.
  void step_by(int count);
  void toggle_playback();

  /// Empty for the finished decision, and else one of the steps that there are.
  std::optional<int> step() const { return step_; }
  bool is_playing() const { return next_beat_.has_value(); }
  Deadline next_beat() const { return count_ > 0 ? next_beat_ : std::nullopt; }

 private:
  int count_ = 0;
  bool holds_back_ = false;
  bool wants_first_ = false;
  std::optional<int> step_;
  Deadline next_beat_;
};

}  // namespace stonelens::app
