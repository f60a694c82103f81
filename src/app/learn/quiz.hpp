#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "app/work/query.hpp"
#include "coach/exercise.hpp"
#include "study/page_result.hpp"

namespace stonelens::app {

/// A learner's work on one question, from a page or from predicting.
class Quiz {
 public:
  enum class Phase : std::uint8_t { Asking, Wrong, Solved, Revealed };

  explicit Quiz(Executor& executor);

  /// Starts afresh if that is another question.
  void follow(std::optional<coach::Exercise> exercise);

  void guess(const coach::Guess& guess);
  void hint();
  void reveal();
  void restart() { attempt_.clear(); }
  /// Takes the last step again, for its message in another language.
  void reword();

  const std::optional<coach::Exercise>& exercise() const { return exercise_; }
  /// While it is, nothing on the screen may give the answer away.
  bool is_open() const { return exercise_ && phase() <= Phase::Wrong; }
  bool is_thinking() const { return attempt_.is_running(); }
  Phase phase() const { return attempt().phase; }
  /// Since the last start.
  PageResult result() const { return attempt().result; }
  int hints() const { return attempt().hints; }
  /// The moves of a puzzle so far. They are no part of the study.
  const std::vector<Move>& played() const { return attempt().played; }
  /// The last feedback, hint or solution.
  const explain::Statement& message() const { return attempt().message; }

 private:
  struct Attempt {
    Phase phase = Phase::Asking;
    int hints = 0;
    std::vector<Move> played;
    explain::Statement message;
    PageResult result = PageResult::None;
  };
  using Step = std::function<void(const coach::Exercise&, const solver::Budget&, Attempt&)>;

  const Attempt& attempt() const;
  void take(Step step);

  std::optional<coach::Exercise> exercise_;
  Query<std::tuple<Step, coach::Exercise, Attempt>, Attempt> attempt_;
};

}  // namespace stonelens::app
