#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "app/job.hpp"
#include "coach/exercise.hpp"

namespace stonelens::app {

/// A learner's work on one question, from a page or from predicting. Its searches run in the
/// background.
class Quiz {
 public:
  enum class Phase : std::uint8_t { Asking, Wrong, Solved, Revealed };

  explicit Quiz(std::function<void()> wake) : wake_(std::move(wake)) {}

  /// Starts afresh if that is another question.
  void follow(std::optional<coach::Exercise> exercise);
  void guess(const coach::Guess& guess);
  void hint();
  void reveal();
  void restart();
  /// Returns whether an answer came.
  bool collect(std::chrono::milliseconds patience = {});

  const std::optional<coach::Exercise>& exercise() const { return exercise_; }
  /// While it is, nothing on the screen may give the answer away.
  bool is_open() const { return exercise_ && work_.phase <= Phase::Wrong; }
  bool is_thinking() const { return job_.is_running(); }
  Phase phase() const { return work_.phase; }
  int hints() const { return work_.hints; }
  /// The moves of a puzzle so far. They are no part of the study.
  const std::vector<Move>& played() const { return work_.played; }
  /// The last feedback, hint or solution.
  const explain::Statement& message() const { return work_.message; }

 private:
  struct Work {
    Phase phase = Phase::Asking;
    int hints = 0;
    std::vector<Move> played;
    explain::Statement message;
  };
  using Step = std::function<void(const coach::Exercise&, const solver::Budget&, Work&)>;

  void start(Step step);

  std::function<void()> wake_;
  std::optional<coach::Exercise> exercise_;
  Work work_;
  Job<Work> job_;
};

}  // namespace stonelens::app
