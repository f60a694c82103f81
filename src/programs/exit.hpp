#pragma once

#include <cstdio>
#include <exception>

/// How the programs end.
namespace stonelens::programs {

inline constexpr int kAnswered = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadUsage = 2;

/// Runs a program, so that even a lack of memory ends it with a message and an exit code.
inline int run_guarded(const char* name, int (*run)(int, char**), int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", name, error.what());
    return kBadInput;
  }
}

}  // namespace stonelens::programs
