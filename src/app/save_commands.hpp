#pragma once

#include <filesystem>
#include <optional>

#include "app/state.hpp"
#include "formats/format.hpp"

/// Writing the document to files.
namespace stonelens::app {

std::filesystem::path with_extension(std::filesystem::path path, std::string_view extension);

/// Never writes over the open file, and asks before it replaces another.
void export_unless_refused(State& state, const std::filesystem::path& target, Command write);

/// A file that Save As can offer: beside the original, and not there yet if that must be kept.
std::filesystem::path suggested_save_path(const State& state);

namespace cmd {

/// Writes to the document's file, or asks for a name. `then` runs only after a save that worked.
struct Save {
  std::optional<Command> then;
  void apply(State& state) const;
};

struct SaveAs {
  static void apply(State& state);
};

/// The answer to Save As.
struct SaveTo {
  std::filesystem::path path;
  void apply(State& state) const;
};

/// Writes the game shown in another format, and leaves the document's own file as it is.
struct Export {
  const formats::Format* format;
  std::filesystem::path path;
  void apply(State& state) const;
};

}  // namespace cmd
}  // namespace stonelens::app
