#pragma once

#include <string>

#include "app/state.hpp"

/// Changes to the study. Each can be undone.
namespace stonelens::app::cmd {

struct SetStone {
  Point point;
  Cell cell;
  void apply(State& state) const;
};

struct DragStone {
  Point from;
  Point to;
  void apply(State& state) const;
};

struct SetTurn {
  Side turn;
  void apply(State& state) const;
};

struct ClearBoard {
  static void apply(State& state);
};

struct TurnBoard {
  Symmetry symmetry;
  void apply(State& state) const;
};

struct ShiftBoard {
  int right;
  int down;
  void apply(State& state) const;
};

/// The rule, the board size, the players and the game information, on the present stones.
struct SetHeader {
  Header header;
  bool goes_on = false;  ///< With the last change, as one undo step.
  void apply(State& state) const;
};

/// Gives sides to other people's engines, for as long as this study is open.
struct SetPrograms {
  PerSide<std::filesystem::path> programs;
  void apply(State& state) const;
};

/// Shows another AI's reasoning. It also takes over any side that the one shown was playing.
struct SetAi {
  std::string name;
  void apply(State& state) const;
};

struct SetComment {
  std::string comment;
  void apply(State& state) const;
};

struct ToggleMark {
  Mark mark;
  void apply(State& state) const;
};

struct ClearMarks {
  static void apply(State& state);
};

struct DeleteBranch {
  NodeId node;
  void apply(State& state) const;
};

struct PromoteBranch {
  NodeId node;
  void apply(State& state) const;
};

struct Undo {
  static void apply(State& state);
};

struct Redo {
  static void apply(State& state);
};

}  // namespace stonelens::app::cmd
