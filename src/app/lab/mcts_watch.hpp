#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "ai/decision.hpp"
#include "ai/mcts_trace.hpp"
#include "app/explain/stepper.hpp"

namespace stonelens::app {

/// Monte Carlo tree search of a position, recorded for stepping through.
class MctsWatch {
 public:
  using Input = std::pair<Position, ai::MctsSettings>;

  explicit MctsWatch(Executor& executor);

  /// Returns whether it is another search now.
  bool follow(const std::optional<Input>& input);
  /// Moves the stepper if rounds were asked for, and counts the rounds up to its step.
  void follow_step(Stepper& stepper);
  /// Goes so many rounds on from the step, or from the start. It records more if need be.
  void run_rounds(int count, std::optional<int> step);
  void stop() { trace_.stop(); }

  const Query<Input, ai::MctsTrace>& query() const { return trace_; }
  /// These two are as of the step.
  const std::vector<ai::Tally>& tallies() const { return tallies_; }
  const ai::Decision& scores() const { return scores_; }

 private:
  std::optional<Input> input_;
  std::optional<int> wanted_rounds_;
  /// The trace's rounds, and those of them that the tallies hold.
  std::optional<std::pair<int, int>> counted_;
  std::vector<ai::Tally> tallies_;
  ai::Decision scores_;
  Query<Input, ai::MctsTrace> trace_;
};

}  // namespace stonelens::app
