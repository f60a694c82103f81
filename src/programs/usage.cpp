#include "programs/usage.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "base/translation.hpp"
#include "base/version.hpp"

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

}  // namespace

Usage::Usage(const std::string& program, const std::string& purpose) : CLI::App(purpose, program) {
  formatter(std::make_shared<HelpFormatter>());
  group(tr("Subcommands"));
  set_help_flag("-h,--help", tr("Print this help"));
  set_version_flag("--version", fmt::format("{} {}", program, stonelens::version()))
      ->description(tr("Print the version"));
}

std::optional<int> Usage::read(int argc, char** argv) {
  try {
    parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& answer) {
    return exit(answer);
  } catch (const CLI::ParseError& error) {
    const CLI::App* command = get_subcommands().empty() ? this : get_subcommands().front();
    const std::string call = command == this ? get_name() : get_name() + " " + command->get_name();
    fmt::print(stderr, "{}: {}\n{}\n", get_name(), complaint(*this, *command, error),
               tr("See {command} --help.", "command"_a = call));
    return kBadUsage;
  }
}

}  // namespace stonelens::programs
