#include "os/process.hpp"

#include <fmt/core.h>

namespace stonelens::os {

std::optional<std::string> Process::ending() const {
  const std::optional<Exit> end = exit();
  if (!end) return std::nullopt;
  if (end->signal)
    return fmt::format("was ended by signal {} ({})", *end->signal, end->signal_name);
  return end->code ? fmt::format("exited with code {}", *end->code) : "ended";
}

}  // namespace stonelens::os
