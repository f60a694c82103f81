#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "app/session.hpp"
#include "ui/context.hpp"
#include "ui/widgets/controls.hpp"

/// Everything that has a menu item or a key, listed once. The menus, the toolbars, the keyboard and
/// the help all read this list.
namespace stonelens::ui {

enum class ActionId : std::uint8_t {
  NewGame,
  NewTab,
  CloseTab,
  PreviousStudy,
  NextStudy,
  Open,
  Examples,
  Merge,
  Recover,
  Save,
  SaveAs,
  Export,
  Quit,
  Undo,
  Redo,
  Copy,
  CopyLink,
  CopyPicture,
  Paste,
  EditMode,
  MarkMode,
  NextTool,
  SwitchTurn,
  Clear,
  Rotate,
  Mirror,
  Flip,
  ShiftLeft,
  ShiftRight,
  ShiftUp,
  ShiftDown,
  Comment,
  ClearMarks,
  Promote,
  DeleteBranch,
  AiMove,
  TakeBack,
  Pass,
  AiWaits,
  FoulsLose,
  Rules,
  Information,
  GameList,
  FirstMove,
  PreviousMove,
  NextMove,
  LastMove,
  PreviousVariation,
  NextVariation,
  PreviousStep,
  NextStep,
  PlaySteps,
  Dismiss,
  Review,
  PreviousTurningPoint,
  NextTurningPoint,
  ToggleAnalysis,
  Engines,
  Collections,
  Expand,
  Memory,
  DrillBlack,
  DrillWhite,
  Home,
  Play,
  Explain,
  Analyze,
  Lab,
  Learn,
  Predict,
  Present,
  Hint,
  ShowScores,
  ShowLines,
  ShowFouls,
  ShowThreats,
  ShowNumbers,
  NextHeat,
  NextTab,
  RotateView,
  MirrorView,
  Animate,
  LightTheme,
  ZoomIn,
  ZoomOut,
  ZoomReset,
  ResetLayout,
  Help,
  Menu,
};

struct Action {
  using Test = std::function<bool(const app::Session&)>;

  ActionId id;
  Message text;
  Chord chord;
  std::function<void(Context&, const app::Session&)> run;
  Test enabled = [](const app::Session&) { return true; };
  Test checked = [](const app::Session&) { return false; };
};

struct ActionGroup {
  Message title;
  std::vector<Action> actions;
};

std::span<const ActionGroup> action_groups();
std::span<const Action> all_actions();
const Action& action(ActionId id);
/// Home has no board to act on, and Play allows nothing that would edit the game or help with it.
bool is_at_hand(ActionId id, const app::Session& session);
/// Whether the result waits behind the steps, for Space to reveal it.
bool is_holding_back(const app::Session& session);

/// A browser keeps some keys for itself, such as Ctrl+W. There, Alt takes the place of Ctrl.
Chord chord_of(const Action& action, bool is_browser);
/// Whether a page takes this from the browser, which would otherwise act on it or type it.
bool is_taken_from_browser(const Chord& chord);

/// "Ctrl+Shift+S"
std::string to_string(const Chord& chord);

/// Runs the actions whose keys were pressed. While text is typed, only those that cannot be text.
void run_shortcuts(Context& ui, bool typing);

void action_item(Context& ui, ActionId id);
void action_button(Context& ui, ActionId id, const Label& label, ButtonStyle style = {});
void action_button(Context& ui, ActionId id, Icon icon);

}  // namespace stonelens::ui
