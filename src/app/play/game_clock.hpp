#pragma once

#include "app/environment.hpp"
#include "app/settings/settings.hpp"
#include "rules/position.hpp"

namespace stonelens::app {

/// The two sides' time. At most one of them runs.
class GameClock {
 public:
  using Time = std::chrono::milliseconds;

  explicit GameClock(TimeControl control = {})
      : GameClock(control,
                  {std::chrono::seconds(control.seconds), std::chrono::seconds(control.seconds)}) {}
  GameClock(TimeControl control, PerSide<Time> left) : control_(control), left_(left) {}

  /// Runs that side's time, or nobody's.
  void run(std::optional<Side> side, Clock::time_point now) {
    if (side == running_) return;
    if (running_) left_[*running_] = left(*running_, now);
    running_ = control_.kind == ClockKind::None ? std::nullopt : side;
    since_ = now;
  }

  /// The side has moved.
  void press(Side side, Clock::time_point now) {
    run({}, now);
    left_[side] = control_.kind == ClockKind::Fischer
                      ? left_[side] + std::chrono::seconds(control_.increment)
                      : std::chrono::seconds(control_.seconds);
  }

  const TimeControl& control() const { return control_; }
  std::optional<Side> running() const { return running_; }
  /// As of when it last stood still.
  Time banked(Side side) const { return left_[side]; }
  Time left(Side side, Clock::time_point now) const {
    return side == running_ ? std::max(Time(), left_[side] - std::chrono::floor<Time>(now - since_))
                            : left_[side];
  }
  /// When the second that it shows next changes.
  Deadline next_tick(Clock::time_point now) const {
    if (!running_) return std::nullopt;
    return now + ((left(*running_, now) - Time(1)) % std::chrono::seconds(1)) + Time(1);
  }

 private:
  TimeControl control_;
  PerSide<Time> left_;
  std::optional<Side> running_;
  Clock::time_point since_;
};

}  // namespace stonelens::app
