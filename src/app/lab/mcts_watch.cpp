#include "app/lab/mcts_watch.hpp"

#include <algorithm>

#include "ai/searchers.hpp"

namespace stonelens::app {

MctsWatch::MctsWatch(Executor& executor)
    : trace_(executor, Priority::Quick, [](const Input& input, const auto& work) {
        return ai::trace_mcts(input.first, input.second, work.stop, &work.progress.share);
      }) {}

bool MctsWatch::follow(const std::optional<Input>& input) {
  if (input == input_) return false;
  input_ = input;
  trace_.clear();
  trace_.follow(input);
  wanted_rounds_.reset();
  counted_.reset();
  tallies_ = std::vector<ai::Tally>();
  scores_ = {};
  return true;
}

void MctsWatch::run_rounds(int count, std::optional<int> step) {
  const ai::MctsTrace* trace = trace_.output();
  if (trace == nullptr || trace->rounds.empty() || trace_.is_running()) return;
  const int done = step ? trace->event(*step).rounds_counted() : 0;
  wanted_rounds_ = std::clamp(done + count, 1, ai::kMaxTracedRounds);
  if (*wanted_rounds_ <= trace->result.rounds) return;
  // The same seed gives the same first rounds, so the old trace can stand in meanwhile.
  Input longer = *input_;
  longer.second.rounds = *wanted_rounds_;
  trace_.ask(longer, trace_.take());
}

void MctsWatch::follow_step(Stepper& stepper) {
  const ai::MctsTrace* trace = trace_.output();
  if (trace == nullptr) return;
  if (wanted_rounds_ && !trace_.is_running()) {
    const int rounds = std::min(*std::exchange(wanted_rounds_, {}), trace->result.rounds);
    if (rounds > 0) stepper.show(static_cast<int>(trace->rounds[rounds - 1].back_up));
  }
  const int rounds =
      stepper.step() ? trace->event(*stepper.step()).rounds_counted() : trace->result.rounds;
  if (const std::pair now(trace->result.rounds, rounds); std::exchange(counted_, now) == now)
    return;
  tallies_ = trace->tallies_after(rounds);
  std::vector<ai::SampledMove> moves;
  for (const ai::NodeIndex child : trace->nodes[ai::kRootNode].children())
    moves.push_back({*trace->nodes[child].move, tallies_[child]});
  scores_.cells = ai::sampled_cells(trace->root, moves);
}

}  // namespace stonelens::app
