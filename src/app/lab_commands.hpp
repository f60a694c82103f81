#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "app/state.hpp"

/// Changing an AI, and putting it to the test.
namespace stonelens::app::cmd {

struct SetLabTab {
  LabTab tab;
  void apply(State& state) const;
};

struct SetWatchedSearch {
  ai::SearchSettings settings;
  void apply(State& state) const;
};

/// Keeps the AI in the study and shows it. It takes the place of the custom AI that was shown.
struct SetRecipe {
  ai::Recipe recipe;
  bool goes_on = false;  ///< With the last change, as one undo step.
  void apply(State& state) const;
};

/// Deletes the custom AI that is shown, and goes back to its base.
struct RemoveRecipe {
  static void apply(State& state);
};

struct LoadRecipe {
  std::filesystem::path path;
  void apply(State& state) const;
};

/// The AI that is shown against another AI, or against a program if one is given.
struct StartMatch {
  std::string opponent;
  std::filesystem::path program;
  int games;
  void apply(State& state) const;
};

struct OpenMatchGame {
  std::size_t index;
  void apply(State& state) const;
};

/// Of the AI that the panels explain, under the study's rules.
struct StartAudit {
  static void apply(State& state);
};

/// Opens a game of the audit on the position in which the AI went wrong.
struct OpenLostGame {
  Side ai_side;
  std::size_t index;
  void apply(State& state) const;
};

}  // namespace stonelens::app::cmd
