#include "programs/flags.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <memory>
#include <sstream>
#include <tuple>
#include <utility>
#include <vector>

#include "ai/player.hpp"
#include "base/catalog.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/version.hpp"
#include "os/console.hpp"
#include "os/language.hpp"

namespace stonelens::programs {
namespace {

std::string wrapped(std::string text) {
  constexpr std::size_t kWidth = 70;
  for (std::size_t start = 0; text.size() - start > kWidth;) {
    const std::size_t space = text.rfind(' ', start + kWidth);
    if (space == std::string::npos || space < start) break;
    text[space] = '\n';
    start = space + 1;
  }
  return text;
}

/// Gives a flag's value by its name alone, and what else there is to know behind the description.
class HelpFormatter : public CLI::Formatter {
 public:
  HelpFormatter() {
    label("Usage", tr("Usage"));
    label("OPTIONS", tr("OPTIONS"));
    label("SUBCOMMAND", tr("SUBCOMMAND"));
    label("Positionals", tr("Arguments"));
  }

  std::string make_group(std::string group, bool is_positional,
                         std::vector<const CLI::Option*> options) const override {
    return Formatter::make_group(group == "Options" ? tr("Options") : std::move(group),
                                 is_positional, std::move(options));
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const bool shows_value = option->nonpositional() && option->get_items_expected_max() > 0;
    return shows_value ? " " + option->get_type_name() : "";
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    std::string text = option->get_description();
    if (option->get_required() && option->nonpositional())
      text = tr("{help} (required)", "help"_a = text);
    if (option->get_items_expected_max() > 0 && !option->get_default_str().empty())
      text = tr("{help}; default: {value}", "help"_a = text, "value"_a = option->get_default_str());
    return wrapped(std::move(text));
  }
};

const CLI::Option* given(const CLI::App& command, const std::string& name) {
  const CLI::Option* option = command.get_option_no_throw(name);
  return option != nullptr && option->count() > 0 ? option : nullptr;
}

/// Without quotation marks, the second point of a list passes for a file.
std::optional<std::string> unquoted_list(const CLI::App& command) {
  const CLI::Option* file = given(command, "FILE");
  if (file == nullptr) return std::nullopt;
  for (const char* list : {"--moves", "--black", "--white"}) {
    if (given(command, list) == nullptr) continue;
    return tr(
        "{flag} cannot go with the file \"{file}\"; if that is a point, put the list in quotation "
        "marks",
        "flag"_a = list, "file"_a = file->results().front());
  }
  return std::nullopt;
}

std::vector<std::string> strays_of(const CLI::App& command) {
  std::vector<std::string> words = command.remaining();
  std::erase(words, "--");
  return words;
}

bool is_flag(const std::string& word) {
  return word.size() > 1 && word.starts_with('-');
}

std::string wrong_count(const CLI::Option& option) {
  if (option.get_items_expected_max() == 1 && option.count() > 1)
    return tr("{flag} is given more than once", "flag"_a = option.get_name());
  return tr("{flag} must be written as {flag} {value}", "flag"_a = option.get_name(),
            "value"_a = option.get_type_name());
}

/// `command` is the program itself if no command was given.
std::string complaint(const CLI::App& program, const CLI::App& command,
                      const CLI::ParseError& error) {
  const bool has_commands = !program.get_subcommands({}).empty();
  if (const auto before = strays_of(program); has_commands && !before.empty()) {
    const std::string& word = before.front();
    if (!is_flag(word)) return tr("there is no command \"{name}\"", "name"_a = word);
    return tr("{flag} is no option of the program; a command's options come behind its name",
              "flag"_a = word);
  }
  // A mistyped flag comes first, since its value is then taken for something else.
  const std::vector<std::string> strays = strays_of(command);
  if (const auto flag = std::ranges::find_if(strays, is_flag); flag != strays.end())
    return tr("there is no option {flag}", "flag"_a = *flag);
  if (const auto list = unquoted_list(command)) return *list;
  if (!strays.empty()) return tr("\"{text}\" is one argument too many", "text"_a = strays.front());

  std::string message = error.what();
  const CLI::Option* option = command.get_option_no_throw(message.substr(0, message.find(':')));
  if (option != nullptr && dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr)
    return wrong_count(*option);
  // CLI11 gives the names only within its English.
  constexpr std::string_view kExcludes = " excludes ";
  if (const std::size_t at = message.find(kExcludes); error.get_name() == "ExcludesError")
    return tr("{flag} excludes {other}", "flag"_a = message.substr(0, at),
              "other"_a = message.substr(at + kExcludes.size()));
  if (error.get_name() == "RequiredError")
    return tr("{flag} is required", "flag"_a = message.substr(0, message.rfind(" is required")));
  return message;
}

/// "a, b, c", for a table whose rows have names.
std::string names_in(const auto& table, auto name_of) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& row : table) names.emplace_back(std::invoke(name_of, row));
  return joined(names, ", ");
}

}  // namespace

Usage::Usage(const std::string& program, const std::string& purpose) : CLI::App(purpose, program) {
  formatter(std::make_shared<HelpFormatter>());
  group(tr("Subcommands"));
  // On Windows it would take "/games/a.sgf" for an option.
  allow_windows_style_options(false);
  set_help_flag("-h,--help", tr("Print this help"));
  set_version_flag("--version", fmt::format("{} {}", program, stonelens::version()))
      ->description(tr("Print the version"));
  FlagAdder{*this}.language();
}

void take_language(int argc, char** argv) {
  constexpr std::string_view kJoined = "--lang=";
  const std::vector<std::string_view> words(argv, argv + argc);
  for (std::size_t i = 1; i < words.size() && words[i] != "--"; ++i) {
    if (words[i].starts_with(kJoined))
      std::ignore = os::use_language(words[i].substr(kJoined.size()));
    if (words[i - 1] == "--lang") std::ignore = os::use_language(words[i]);
  }
}

std::optional<int> Usage::read(int argc, char** argv) {
  try {
    parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& answer) {
    std::ostringstream text;
    const int code = exit(answer, text);
    os::write_output(text.str());
    return code;
  } catch (const CLI::ParseError& error) {
    const CLI::App* command = get_subcommands().empty() ? this : get_subcommands().front();
    const std::string call = command == this ? get_name() : get_name() + " " + command->get_name();
    os::write_error(fmt::format("{}: {}\n{}\n", get_name(), complaint(*this, *command, error),
                                tr("See {command} --help.", "command"_a = call)));
    return kBadUsage;
  }
}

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
    if (const auto number = parse_decimal(text); number && *number >= least && *number <= most)
      return "";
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

CLI::Option* FlagAdder::ai(std::optional<std::string>& name) const {
  const std::string names = names_in(ai::all_players(), &ai::Player::name);
  return value("--ai", "NAME", name,
               tr("{names}, or the file of a custom AI or a bot", "names"_a = names));
}

void FlagAdder::language() const {
  const auto check = [](const std::string& code) -> std::string {
    // `take_language` has read its catalog.
    if (code == language_code()) return "";
    const Result<void> used = os::use_language(code);
    return used ? "" : used.error().message;
  };
  command.add_option("--lang", CLI::callback_t(), tr("The language, such as en, zh or ja"))
      ->type_name("CODE")
      ->check(check);
}

// The ranges of these numbers depend on the input, so `load_position` checks them.

void FlagAdder::rules(PositionFlags& flags) const {
  value("--rule", "RULE", flags.rule, names_in(all_rules(), &RuleTraits::name));
  value("--size", "SIZE", flags.size, tr("15, or 20x15; 3 to 26 a side"));
  number("--connect", flags.connect, tr("The winning length, for freestyle"), kLeastInt)
      ->type_name("K");
}

void FlagAdder::reading(PositionFlags& flags) const {
  number("--game", flags.game, tr("Which game of the file, from 1"), kLeastInt);
  value("--encoding", "NAME", flags.encoding,
        tr("The file's text encoding, if detection gets it wrong"));
  rules(flags);
}

void FlagAdder::position(PositionFlags& flags) const {
  CLI::Option* file = argument("FILE", flags.file,
                               tr("A game or study in any supported format; - is standard input"));
  for (CLI::Option* other :
       {value("--moves", "MOVES", flags.moves,
              tr("In place of FILE: alternating moves, such as \"h8 i9\"")),
        value("--black", "POINTS", flags.black, tr("In place of FILE: black stones to set up")),
        value("--white", "POINTS", flags.white, tr("In place of FILE: white stones to set up")),
        value("--turn", "SIDE", flags.turn,
              tr("The side to move after the set-up: black or white"))})
    other->excludes(file);
  number("--ply", flags.ply, tr("Stop after so many moves of the main line"), kLeastInt);
  reading(flags);
}

}  // namespace stonelens::programs
