#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/state.hpp"

/// Replacing the document and leaving it.
namespace stonelens::app {

/// Runs the command now, or after asking what to do with unsaved changes.
void unless_unsaved(State& state, Command command);

void show_document(State& state, Loaded loaded);
void finish_loading(State& state, Result<Loaded> loaded);

namespace cmd {

/// Reads in the background. The open study stays until the new one is whole.
struct Open {
  std::filesystem::path path;
  std::string encoding;      ///< Empty to detect it.
  std::optional<Rule> rule;  ///< For all its games, in place of the file's.
  void apply(State& state) const;
};

struct CancelLoading {
  static void apply(State& state);
};

struct Recover {
  Leftover leftover;
  void apply(State& state) const;
};

struct Quit {
  static void apply(State& state);
};

enum class Answer : std::uint8_t { Yes, No, Cancel };

/// To "Save the changes?" or "Replace the file?"
struct AnswerPrompt {
  Answer answer;
  void apply(State& state) const;
};

}  // namespace cmd
}  // namespace stonelens::app
