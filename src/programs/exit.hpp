#pragma once

#include <exception>
#include <new>
#include <string>
#include <vector>

#include "base/translation.hpp"
#include "os/console.hpp"

/// How the programs end.
namespace stonelens::programs {

inline constexpr int kAnswered = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadUsage = 2;

/// Runs a program, so that even a lack of memory ends it with a message and an exit code.
inline int run_guarded(const char* name, int (*run)(int, char**), int argc, char** argv) {
  try {
    std::vector<std::string> arguments = os::set_up_program(argc, argv);
    std::vector<char*> words(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
    return run(static_cast<int>(arguments.size()), words.data());
  } catch (const std::bad_alloc&) {
    os::write_error(fmt::format("{}: {}\n", name, tr("there is too little memory")));
  } catch (const std::exception& error) {
    os::write_error(fmt::format("{}: {}\n", name, error.what()));
  }
  return kBadInput;
}

}  // namespace stonelens::programs
