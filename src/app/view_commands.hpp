#pragma once

#include <optional>
#include <string>

#include "app/state.hpp"

/// Changes to what is shown, which leave the study as it is.
namespace stonelens::app::cmd {

struct SetMode {
  Mode mode;
  void apply(State& state) const;
};

struct SetSettings {
  Settings settings;
  void apply(State& state) const;
};

/// Picks a point to ask about, or none.
struct ChoosePoint {
  std::optional<Point> point;
  void apply(State& state) const;
};

/// Shows one step of the decision, or with none the finished decision.
struct ShowStep {
  std::optional<int> step;
  void apply(State& state) const;
};

/// From the finished decision, a step forward starts again at the first.
struct StepBy {
  int count;
  void apply(State& state) const;
};

struct ToggleStepPlayback {
  static void apply(State& state);
};

/// One beat of that playback.
struct AdvanceSteps {
  static void apply(State& state);
};

struct TurnCoin {
  Point side;
  void apply(State& state) const;
};

struct CompareWith {
  std::string ai;
  void apply(State& state) const;
};

struct DismissNotice {
  int id;
  void apply(State& state) const;
};

struct Tell {
  std::string text;
  void apply(State& state) const;
};

}  // namespace stonelens::app::cmd
