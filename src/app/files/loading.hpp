#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/document.hpp"
#include "app/workspace.hpp"
#include "formats/format.hpp"
#include "study/study.hpp"

namespace stonelens::app {

/// What comes back with a study after a restart, though no save holds it.
enum class Keepsake : std::uint8_t { Review, Contest, Tab };
inline constexpr auto kKeepsakeNames = std::to_array<const char*>({"review", "contest", "tab"});
using Keepsakes = std::array<std::string, kKeepsakeNames.size()>;

/// A document that is ready to be shown, with what the user should know about it.
struct Loaded {
  Document document;
  std::vector<std::string> remarks;
  std::vector<std::string> warnings;
  /// It has many games, and none has been asked for.
  bool offers_game_list = false;
  /// It is shown as it was left, and not from its first page.
  bool is_recovered = false;
  /// Where to show it, if that was asked for. A lesson then starts at its very first page.
  std::optional<Workspace> workspace;
  Keepsakes kept;
  bool was_read_with_options = false;
  /// Its moves only lead to the position that is meant.
  bool is_one_position = false;
};

/// `path` is empty for text that came from no file.
Loaded to_document(formats::Reading reading, const std::filesystem::path& path,
                   std::optional<os::FileStamp> stamp);

Result<Loaded> load_file(const std::filesystem::path& path, formats::ReadOptions options);

}  // namespace stonelens::app
