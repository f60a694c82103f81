#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "coach/match.hpp"

/// The entrants of a tournament, from a folder as a class hands it in.
namespace stonelens::coach {

struct Entry {
  Entrant entrant;
  std::string source;  ///< Its file, from the folder that was given. Empty for an AI by name.
};

struct LeftOut {
  std::string source;
  std::string reason;
};

struct Field {
  std::vector<Entry> entries;
  std::vector<LeftOut> left_out;
};

/// A small file as UTF-8, whatever it was saved in.
using TextReader = Result<std::string> (*)(const std::filesystem::path&);

/// Adds a bot or a custom AI's file, or all those in and below a folder. Nothing is run.
void add_to_field(Field& field, const std::filesystem::path& place, TextReader read_text,
                  const std::stop_token& stop = {});

/// Leaves out the AIs that cannot play the game, and gives the others names that differ.
Field fitted(Field field, const RuleSet& rules);

}  // namespace stonelens::coach
