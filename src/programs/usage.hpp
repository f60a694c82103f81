#pragma once

#include <optional>
#include <string>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "programs/exit.hpp"

namespace stonelens::programs {

/// A command line with `--help` and `--version`, whose help and complaints are in our own words.
class Usage : public CLI::App {
 public:
  Usage(const std::string& program, const std::string& purpose);

  /// Returns an exit code if the program has nothing more to do.
  std::optional<int> read(int argc, char** argv);
};

}  // namespace stonelens::programs
