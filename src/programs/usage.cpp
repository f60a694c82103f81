#include "programs/usage.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include <fmt/core.h>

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
  HelpFormatter() { label("Positionals", "Arguments"); }

  std::string make_option_opts(const CLI::Option* option) const override {
    const bool shows_value = option->nonpositional() && option->get_items_expected_max() > 0;
    return shows_value ? " " + option->get_type_name() : "";
  }

  std::string make_option_desc(const CLI::Option* option) const override {
    std::string text = option->get_description();
    if (option->get_required() && option->nonpositional()) text += " (required)";
    if (option->get_items_expected_max() > 0 && !option->get_default_str().empty())
      text += "; default: " + option->get_default_str();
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
    return fmt::format(
        "{} cannot go with the file \"{}\"; if that is a point, put the list in quotation marks",
        list, file->results().front());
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
    return option.get_name() + " is given more than once";
  return fmt::format("{0} must be written as {0} {1}", option.get_name(), option.get_type_name());
}

/// `command` is the program itself if no command was given.
std::string complaint(const CLI::App& program, const CLI::App& command,
                      const CLI::ParseError& error) {
  const bool has_commands = !program.get_subcommands({}).empty();
  if (const auto before = strays_of(program); has_commands && !before.empty()) {
    const std::string& word = before.front();
    if (!is_flag(word)) return fmt::format("there is no command \"{}\"", word);
    return word + " is no option of the program; a command's options come behind its name";
  }
  // A mistyped flag comes first, since its value is then taken for something else.
  const std::vector<std::string> strays = strays_of(command);
  if (const auto flag = std::ranges::find_if(strays, is_flag); flag != strays.end())
    return "there is no option " + *flag;
  if (const auto list = unquoted_list(command)) return *list;
  if (!strays.empty()) return fmt::format("\"{}\" is one argument too many", strays.front());

  std::string message = error.what();
  const CLI::Option* option = command.get_option_no_throw(message.substr(0, message.find(':')));
  if (option != nullptr && dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr)
    return wrong_count(*option);
  return message;
}

}  // namespace

Usage::Usage(const std::string& program, const std::string& purpose) : CLI::App(purpose, program) {
  formatter(std::make_shared<HelpFormatter>());
  set_help_flag("-h,--help", "Print this help");
  set_version_flag("--version", fmt::format("{} {}", program, stonelens::version()))
      ->description("Print the version");
}

std::optional<int> Usage::read(int argc, char** argv) {
  try {
    parse(argc, argv);
    return std::nullopt;
  } catch (const CLI::Success& answer) {
    return exit(answer);
  } catch (const CLI::ParseError& error) {
    const CLI::App* command = get_subcommands().empty() ? this : get_subcommands().front();
    fmt::print(stderr, "{0}: {1}\nSee {0}{2} --help.\n", get_name(),
               complaint(*this, *command, error), command == this ? "" : " " + command->get_name());
    return kBadUsage;
  }
}

}  // namespace stonelens::programs
