#pragma once

#include <cstddef>
#include <optional>

#include "app/state.hpp"

/// Lessons, puzzles and predictions.
namespace stonelens::app {

/// Brings the question and the progress in line with the position shown.
void follow_lesson(State& state);

/// Among `State::pages`: the page at the cursor, or else the nearest one above it.
std::optional<std::size_t> page_number(const State& state);
bool is_page_done(const State& state, const std::filesystem::path& file, std::size_t page);
std::size_t pages_done(const State& state, const CourseEntry& entry);

/// For a document with pages: opens Learn on the first that is not done.
void resume_lesson(State& state);

namespace cmd {

struct SetLearnTab {
  LearnTab tab;
  void apply(State& state) const;
};

struct GoToPage {
  std::size_t number;
  void apply(State& state) const;
};

struct Guess {
  coach::Guess guess;
  void apply(State& state) const;
};

struct AskForHint {
  static void apply(State& state);
};

struct Reveal {
  static void apply(State& state);
};

struct TryAgain {
  static void apply(State& state);
};

/// `None` stops predicting.
struct SetPrediction {
  TaskKind kind;
  void apply(State& state) const;
};

/// Large text, and every answer hidden until it is asked for.
struct TogglePresentation {
  static void apply(State& state);
};

/// At the cursor. Nothing makes it a plain position again.
struct SetPage {
  std::optional<Page> page;
  void apply(State& state) const;
};

/// Makes the position a page; if it is one, starts the next with the same stones.
struct AddPage {
  static void apply(State& state);
};

/// Makes a puzzle of the position before each proven mistake of the review.
struct PuzzlesFromReview {
  static void apply(State& state);
};

}  // namespace cmd
}  // namespace stonelens::app
