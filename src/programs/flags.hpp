#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
// Newer CLI11 keeps some validators there.
#if __has_include(<CLI/ExtraValidators.hpp>)
#include <CLI/ExtraValidators.hpp>
#endif

#include "ai/player.hpp"
#include "base/text.hpp"
#include "programs/position_input.hpp"

/// The flags that the programs share. CLI11 is slow to compile, so only their mains include this.
namespace stonelens::programs {

/// "a, b, c", for a table whose rows have names.
std::string names_in(const auto& table, auto name_of) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(std::invoke(name_of, row));
  return joined(names, ", ");
}

inline const std::string kAiNames =
    names_in(ai::all_players(), &ai::Player::name) + ", or a custom AI's file";

inline void add_rule_flags(CLI::App& app, PositionFlags& flags) {
  app.add_option("--rule", flags.rule, names_in(all_rules(), &RuleTraits::name))->type_name("RULE");
  app.add_option("--size", flags.size, "15, or 20x15; 3 to 26 a side")->type_name("SIZE");
  app.add_option("--connect", flags.connect, "The winning length, for freestyle")->type_name("K");
}

inline void add_reading_flags(CLI::App& app, PositionFlags& flags) {
  app.add_option("--game", flags.game, "Which game of the file, from 1")->type_name("N");
  app.add_option("--encoding", flags.encoding,
                 "The file's text encoding, if detection gets it wrong")
      ->type_name("NAME");
  add_rule_flags(app, flags);
}

inline void add_position_flags(CLI::App& app, PositionFlags& flags) {
  CLI::Option* file = app.add_option("FILE", flags.file,
                                     "A game or study in any supported format; - is standard input")
                          ->type_name("");
  app.add_option("--moves", flags.moves, "Alternating moves, such as \"h8 i9\"")
      ->type_name("MOVES")
      ->excludes(file);
  app.add_option("--black", flags.black, "Black stones to set up")
      ->type_name("POINTS")
      ->excludes(file);
  app.add_option("--white", flags.white, "White stones to set up")
      ->type_name("POINTS")
      ->excludes(file);
  app.add_option("--turn", flags.turn, "The side to move after the set-up: black or white")
      ->type_name("SIDE")
      ->excludes(file);
  app.add_option("--ply", flags.ply, "Stop after so many moves of the main line")->type_name("N");
  add_reading_flags(app, flags);
}

/// Returns an exit code if the program has nothing more to do.
inline std::optional<int> parse_flags(CLI::App& app, int argc, char** argv) {
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kAnswered : kBadUsage;
  }
  return std::nullopt;
}

}  // namespace stonelens::programs
