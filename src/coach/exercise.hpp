#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "ai/player.hpp"
#include "explain/statement.hpp"
#include "explain/voice.hpp"
#include "solver/budget.hpp"
#include "study/study.hpp"

/// Asks, judges and explains the task of a page. The functions share no state. A budget is for the
/// whole call, and `played` is that of the last `Feedback`, or empty at first.
namespace stonelens::coach {

struct Exercise {
  Position position;
  Task task;
  std::shared_ptr<const ai::Player> player;  ///< Only `AiMove` and `Branch` need one.
  ai::Limits limits;
  explain::Voice say;
};

/// The task of the node's page, with the page's AI or else the study's. If that AI is unknown or
/// does not play this game, there is none.
Exercise exercise_at(const Study& study, NodeId node);

struct TypedNumber {
  std::string text;
};

struct PickedOption {
  std::size_t index = 0;
};

/// The tasks `Branch`, `Number` and `Choice` each have their own, and any other takes a point.
using Guess = std::variant<Point, ai::Branch, TypedNumber, PickedOption>;

struct Feedback {
  /// `Unknown` is never the learner's fault: the budget ended, or the task has no answer here.
  enum class Outcome : std::uint8_t { Solved, GoOn, Wrong, Unknown };

  Outcome outcome = Outcome::Unknown;
  /// Its highlight belongs on the position after `played`.
  explain::Statement statement;
  /// The moves on the board from now on. A `Win` or a `Defense` task adds a right guess, and with
  /// `GoOn` the solver's reply; all else leaves them as they were.
  std::vector<Move> played;
};

struct Solution {
  explain::Statement statement;
  /// For a win on a large board, only the start of the line that is shown. Empty if the task has no
  /// answer, and the statement then says why, or if the answer is a `word`.
  std::vector<Point> right;
  std::optional<ai::Branch> branch;  ///< For a `Branch` task, whose point is the AI's move.
  std::optional<Problem> problem;    ///< Why there is no answer.
  std::optional<Guess> word;         ///< For a `Number` or a `Choice` task.
};

inline constexpr int kHintLevels = 3;

/// The author's question or the usual one, without any search. Empty for a page with no task.
std::string question_of(const Exercise& exercise);

Feedback judge(const Exercise& exercise, std::span<const Move> played, const Guess& guess,
               const solver::Budget& budget);

/// Level 1 gives the idea, 2 the area and 3 the answer.
explain::Statement hint(const Exercise& exercise, std::span<const Move> played, int level,
                        const solver::Budget& budget);

Solution solution(const Exercise& exercise, std::span<const Move> played,
                  const solver::Budget& budget);

}  // namespace stonelens::coach
