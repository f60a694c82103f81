#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/part.hpp"
#include "os/files.hpp"

namespace stonelens::app {

/// Makes an AI of each program in the settings, and a new one whenever its file changes.
class Bots : Part {
 public:
  using Part::Part;

  void follow();
  /// Adds it to the settings, and shows its decision.
  void add(const std::filesystem::path& file);

 private:
  struct Version {
    std::filesystem::path file;
    std::optional<os::FileStamp> stamp;

    friend bool operator==(const Version&, const Version&) = default;
  };

  std::vector<Version> versions_;
};

}  // namespace stonelens::app
