#include "programs/flags.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>

#include "ai/player.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::programs {
namespace {

/// "a, b, c", for a table whose rows have names.
std::string names_in(const auto& table, auto name_of) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(std::invoke(name_of, row));
  return joined(names, ", ");
}

}  // namespace

CLI::Validator whole_number(std::int64_t least, std::uint64_t most) {
  const auto check = [=](std::string& text) -> std::string {
    const bool is_negative = text.starts_with('-');
    const std::string digits = text.substr(is_negative || text.starts_with('+') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
      return tr("\"{text}\" is not a whole number", "text"_a = text);
    const auto size = parse_integer<std::uint64_t>(digits);
    const bool is_small = is_negative ? parse_integer<std::int64_t>(text) < least
                                      : size && std::cmp_less(*size, least);
    if (is_small)
      return tr("{number} is too small; the least is {least}", "number"_a = text,
                "least"_a = least);
    if (!is_negative && (!size || *size > most))
      return tr("{number} is too large; the most is {most}", "number"_a = text, "most"_a = most);
    // CLI11 would read a leading zero as the sign of an octal number.
    text = fmt::format("{}{}", is_negative ? "-" : "", *size);
    return "";
  };
  return {check, ""};
}

CLI::Validator number_between(double least, double most) {
  const auto check = [=](const std::string& text) -> std::string {
    double number = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
    if (read.ec == std::errc{} && read.ptr == end && number >= least && number <= most) return "";
    return tr("\"{text}\" is not a number from {least:g} to {most:g}", "text"_a = text,
              "least"_a = least, "most"_a = most);
  };
  return {check, ""};
}

CLI::Validator one_of(std::vector<std::string> words) {
  auto check = [words = std::move(words)](const std::string& text) -> std::string {
    if (std::ranges::count(words, text) > 0) return "";
    return tr("\"{text}\" is not {choices}", "text"_a = text, "choices"_a = listed_or(words));
  };
  return {std::move(check), ""};
}

CLI::Option* add_ai_flag(CLI::App& command, std::optional<std::string>& name) {
  return command
      .add_option("--ai", name,
                  tr("{names}, or a custom AI's file",
                     "names"_a = names_in(ai::all_players(), &ai::Player::name)))
      ->type_name("NAME");
}

// The ranges of these numbers depend on the input, so `load_position` checks them.

void add_rule_flags(CLI::App& command, PositionFlags& flags) {
  command.add_option("--rule", flags.rule, names_in(all_rules(), &RuleTraits::name))
      ->type_name("RULE");
  command.add_option("--size", flags.size, tr("15, or 20x15; 3 to 26 a side"))->type_name("SIZE");
  add_number(command, "--connect", flags.connect, tr("The winning length, for freestyle"),
             kLeastInt)
      ->type_name("K");
}

void add_reading_flags(CLI::App& command, PositionFlags& flags) {
  add_number(command, "--game", flags.game, tr("Which game of the file, from 1"), kLeastInt);
  command
      .add_option("--encoding", flags.encoding,
                  tr("The file's text encoding, if detection gets it wrong"))
      ->type_name("NAME");
  add_rule_flags(command, flags);
}

void add_position_flags(CLI::App& command, PositionFlags& flags) {
  CLI::Option* file = command.add_option(
      "FILE", flags.file, tr("A game or study in any supported format; - is standard input"));
  const auto in_place_of_file = [&](const char* name, const char* type,
                                    std::optional<std::string>& target, const std::string& help) {
    command.add_option(name, target, help)->type_name(type)->excludes(file);
  };
  in_place_of_file("--moves", "MOVES", flags.moves,
                   tr("In place of FILE: alternating moves, such as \"h8 i9\""));
  in_place_of_file("--black", "POINTS", flags.black,
                   tr("In place of FILE: black stones to set up"));
  in_place_of_file("--white", "POINTS", flags.white,
                   tr("In place of FILE: white stones to set up"));
  in_place_of_file("--turn", "SIDE", flags.turn,
                   tr("The side to move after the set-up: black or white"));
  add_number(command, "--ply", flags.ply, tr("Stop after so many moves of the main line"),
             kLeastInt);
  add_reading_flags(command, flags);
}

}  // namespace stonelens::programs
