#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "programs/exit.hpp"
#include "programs/input.hpp"

/// How the programs declare and read their flags, and the flags that they share.
namespace stonelens::programs {

/// A command line with `--help` and `--version`, whose help and complaints are in our own words.
class Usage : public CLI::App {
 public:
  Usage(const std::string& program, const std::string& purpose);

  /// Returns an exit code if the program has nothing more to do.
  std::optional<int> read(int argc, char** argv);
};

/// Takes the language of `--lang` before the help and the complaints are worded. `Usage::read` then
/// refuses one that is not there.
void take_language(int argc, char** argv);

inline constexpr int kMostInt = std::numeric_limits<int>::max();
inline constexpr int kLeastInt = std::numeric_limits<int>::min();

/// Decimal, whatever zeros stand in front. It is for `CLI::Option::transform`.
CLI::Validator whole_number(std::int64_t least, std::uint64_t most);
CLI::Validator number_between(double least, double most);
CLI::Validator one_of(std::vector<std::string> words);

/// Adds flags to a program, or to one of its commands.
struct FlagAdder {
  CLI::App& command;

  CLI::Option* flag(const char* name, bool& target, const std::string& help) const {
    return command.add_flag(name, target, help);
  }
  /// `type` stands for the value in the help.
  CLI::Option* value(const char* name, const char* type, auto& target,
                     const std::string& help) const {
    return command.add_option(name, target, help)->type_name(type);
  }
  CLI::Option* number(const char* name, auto& target, const std::string& help,
                      std::int64_t least = 1, std::uint64_t most = kMostInt) const {
    return value(name, "N", target, help)->transform(whole_number(least, most));
  }
  CLI::Option* argument(const char* name, auto& target, const std::string& help) const {
    return command.add_option(name, target, help);
  }
  CLI::Option* ai(std::optional<std::string>& name) const;
  void language() const;

  // Each has those before it too.
  void rules(PositionFlags& flags) const;
  void reading(PositionFlags& flags) const;
  void position(PositionFlags& flags) const;
};

}  // namespace stonelens::programs
