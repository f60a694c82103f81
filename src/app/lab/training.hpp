#pragma once

#include <optional>
#include <string>

#include "app/part.hpp"
#include "coach/training.hpp"

namespace stonelens::app {

class Session;

/// Teaches the `menace` that is shown. What it learns is a custom AI of the study.
class Training : Part {
 public:
  struct Plan {
    coach::TrainingPlan training;
    /// The result is dropped if the study or its AI is another by then.
    std::uint64_t document = 0;
    ai::SharedPlayer shown;
  };

  Training(Services& services, OpenStudy& open);

  /// Returns the pupil once it has finished a course of games.
  std::optional<ai::Recipe> follow();

  void set_side(Side side) { side_ = side; }
  void start(const std::string& opponent, int games);
  void stop() { games_.stop(); }

  /// Empty unless the AI that is shown can learn.
  std::optional<ai::Recipe> pupil() const;
  /// The one that the study gives it, or else the one chosen here.
  Side side() const;
  /// Whether the game on the board has ended, by the rules or by an empty box.
  bool has_lesson() const;
  const Query<Plan, Result<ai::Matchboxes>>& games() const { return games_; }

 private:
  Side side_ = Side::Black;
  Query<Plan, Result<ai::Matchboxes>> games_;
};

/// Changes the beads by the game on the board, and clears the board for the next.
void learn_from_game(Session& session);
/// If the study has it play the other side, it changes places there too.
void set_pupil_side(Session& session, Side side);

}  // namespace stonelens::app
