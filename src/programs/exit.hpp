#pragma once

#include <cstdio>
#include <exception>
#include <new>

#include "base/translation.hpp"

/// How the programs end.
namespace stonelens::programs {

inline constexpr int kAnswered = 0;
inline constexpr int kBadInput = 1;
inline constexpr int kBadUsage = 2;

/// Runs a program, so that even a lack of memory ends it with a message and an exit code.
inline int run_guarded(const char* name, int (*run)(int, char**), int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::bad_alloc&) {
    std::fprintf(stderr, "%s: %s\n", name, tr("there is too little memory").c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", name, error.what());
  }
  return kBadInput;
}

}  // namespace stonelens::programs
