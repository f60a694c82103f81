#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/part.hpp"
#include "coach/match.hpp"
#include "os/files.hpp"

namespace stonelens::app {

/// Makes an AI of each program in the settings, and a new one whenever its file changes.
class Bots : Part {
 public:
  using Part::Part;

  void follow();
  /// Adds it to the settings, and shows its decision.
  void add(const std::filesystem::path& file);
  /// The AI or bot that explains the moves of an entrant, or null.
  ai::SharedPlayer player_of(const coach::Entrant& entrant) const;

 private:
  struct Version {
    std::filesystem::path file;
    std::optional<os::FileStamp> stamp;

    friend bool operator==(const Version&, const Version&) = default;
  };

  struct Guest {
    ai::SharedPlayer player;
    std::optional<os::FileStamp> stamp;
  };

  void follow_settings();
  void follow_guests();

  std::vector<Version> versions_;
  PerSide<Guest> guests_;
};

}  // namespace stonelens::app
