#include "programs/cli/main/command_flags.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::programs {

void add_seed_flag(CLI::App& command, Request& request, const std::string& help) {
  add_number(command, "--seed", request.seed, help, 0, std::numeric_limits<std::uint64_t>::max());
}

CLI::Option* add_out_flag(CLI::App& command, Request& request, const char* type,
                          const std::string& help) {
  const auto has_name = [](const std::string& name) -> std::string {
    return name.empty() ? tr("the name is empty") : "";
  };
  return command.add_option("--out", request.out, help)->type_name(type)->check(has_name);
}

void add_files_or(CLI::Option* other, CLI::App& command, Request& request) {
  const CLI::Option* files =
      command.add_option("FILE", request.files, tr("In any supported format; - is standard input"))
          ->excludes(other);
  command.callback([=] {
    if (files->empty() && other->empty())
      throw CLI::RequiredError(listed_or({"FILE", other->get_name()}));
  });
}

}  // namespace stonelens::programs
