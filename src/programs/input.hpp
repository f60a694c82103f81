#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ai/roster.hpp"
#include "formats/format.hpp"
#include "os/files.hpp"
#include "study/study.hpp"

/// The position and the AIs that flags name.
namespace stonelens::programs {

/// As a file's name, it stands for standard input or output.
inline constexpr std::string_view kPiped = "-";

/// POSITION as it was typed.
struct PositionFlags {
  std::optional<std::string> file;
  std::optional<int> game;
  std::optional<int> ply;
  std::string encoding;
  std::optional<std::string> moves;
  std::optional<std::string> black;
  std::optional<std::string> white;
  std::optional<std::string> turn;
  std::optional<std::string> rule;
  std::optional<std::string> size;
  std::optional<int> connect;

  bool is_given() const {
    return file || moves || black || white || turn || rule || size || connect;
  }
};

struct PositionInput {
  /// Its format is null if the position came from flags.
  formats::Reading reading;
  std::optional<os::FileStamp> stamp;
  std::size_t game = 0;
  NodeId node = NodeId::Root;

  const Study& study() const { return reading.games[game]; }
};

/// The problem behind the name of its file or flag.
tl::unexpected<Problem> fail_in(std::string_view source, const Problem& problem);

/// An error names the file or the flag at fault.
Result<formats::Reading> load_file(const std::string& file, formats::ReadOptions options);
Result<PositionInput> load_position(const PositionFlags& flags);

/// Whether the name is the path of an engine, and not an AI's name or file.
bool is_program(const std::string& name);

/// The AI that a flag names: one of the study's, a built-in one, or else a file with a custom one.
Result<ai::SharedPlayer> load_player(const std::string& name_or_file, const Header& header);

}  // namespace stonelens::programs
