#pragma once

#include <optional>

#include "app/state.hpp"

/// Playing a game and moving through it.
namespace stonelens::app::cmd {

struct NewGame {
  Header header;
  PerSide<std::filesystem::path> programs;
  void apply(State& state) const;
};

/// A person's move for the side to move. No point is a pass.
struct Play {
  std::optional<Point> point;
  void apply(State& state) const;
};

/// Plays the analyst's best move or the decision that the panels show, whoever has the side. A side
/// that another engine has is left to that engine.
struct PlayAiMove {
  static void apply(State& state);
};

/// The same when the AI's time has come, and only for a side that it has.
struct TakeAiTurn {
  static void apply(State& state);
};

struct PauseAi {
  static void apply(State& state);
};

/// Back to the person's last turn. Moves just played are undone; recorded ones stay in the study.
struct TakeBack {
  static void apply(State& state);
};

struct GoTo {
  NodeId node;
  void apply(State& state) const;
};

enum class Heading : std::uint8_t { Start, Back, Forward, End, PreviousVariation, NextVariation };

struct Go {
  Heading heading;
  void apply(State& state) const;
};

struct SelectGame {
  std::size_t index;
  std::optional<NodeId> node;
  void apply(State& state) const;
};

}  // namespace stonelens::app::cmd

namespace stonelens::app {

/// Where `Go` would lead, or `None` if nowhere.
NodeId destination(const Study& study, cmd::Heading heading);

void play_for_ai(State& state, std::optional<Point> point);

/// Whether the AI will move without being asked.
bool ai_is_playing(const State& state);

}  // namespace stonelens::app
