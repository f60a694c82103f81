#pragma once

#include <cstdint>
#include <optional>

#include "app/workspace.hpp"
#include "study/study.hpp"

/// The ways into the program: the cards of Home, and the switch between the games.
namespace stonelens::app {

class Session;

enum class Sample : std::uint8_t {
  TicTacToe,   ///< The ladder is to move, and needs its special rung.
  FiveInARow,  ///< Every panel has something to show.
  WholeGame,   ///< It has turning points to find.
};

Study sample_study(Sample sample);
void open_sample(Session& session, Sample sample);
/// The one whose own words these are, and so no work of the user's.
std::optional<Sample> sample_with(const Notes& notes);

/// The usual AI has the second side.
void show_empty_board(Session& session, Workspace workspace, const RuleSet& rules);

/// Analyze, with the game that is open or else with an empty board, which asks for one.
void bring_game(Session& session);

enum class GameKind : std::uint8_t { TicTacToe, Gomoku, Renju };

/// Empty for the casual rule, and for other lengths than five.
std::optional<GameKind> kind_of(const RuleSet& rules);
/// Between gomoku and renju a study keeps its stones. Any other switch gives an empty board.
void switch_game(Session& session, GameKind kind);

}  // namespace stonelens::app
