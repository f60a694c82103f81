#include "app/view_commands.hpp"

#include <algorithm>

namespace stonelens::app::cmd {
namespace {

int step_count(const State& state) {
  if (state.watch.is_active())
    return state.watch.trace() ? static_cast<int>(state.watch.trace()->events.size()) : 0;
  return state.thought() == nullptr || state.quiz.is_open()
             ? 0
             : static_cast<int>(state.thought()->steps.size());
}

}  // namespace

void SetMode::apply(State& state) const {
  state.mode = mode;
  if (mode != Mode::Play) state.ai_moves_at.reset();
}

void SetSettings::apply(State& state) const {
  state.settings = settings;
  if (settings.ai_waits) state.ai_moves_at.reset();
}

void ChoosePoint::apply(State& state) const {
  if (!point || state.position().rules.size.contains(*point)) state.chosen_point = point;
}

void ShowStep::apply(State& state) const {
  state.stepper = {};
  if (!step || step_count(state) == 0) return;
  state.stepper.step = std::clamp(*step, 0, step_count(state) - 1);
  state.ai_moves_at.reset();
}

void StepBy::apply(State& state) const {
  const int from = state.stepper.step.value_or(count > 0 ? -1 : step_count(state) - 1);
  ShowStep{from + count}.apply(state);
}

void ToggleStepPlayback::apply(State& state) {
  if (std::exchange(state.stepper.next_step, std::nullopt) || step_count(state) == 0) return;
  const int step = state.stepper.step.value_or(0);
  ShowStep{step == step_count(state) - 1 ? 0 : step}.apply(state);
  state.stepper.next_step = state.next_beat();
}

void AdvanceSteps::apply(State& state) {
  StepBy{1}.apply(state);
  if (state.stepper.step && *state.stepper.step < step_count(state) - 1)
    state.stepper.next_step = state.next_beat();
}

void TurnCoin::apply(State& state) const {
  state.coin = side;
}

void CompareWith::apply(State& state) const {
  state.rival_ai = ai;
}

void DismissNotice::apply(State& state) const {
  state.notices.dismiss(id);
}

void Tell::apply(State& state) const {
  state.tell(text);
}

}  // namespace stonelens::app::cmd
