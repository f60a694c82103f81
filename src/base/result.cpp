#include "base/result.hpp"

#include <fmt/core.h>

namespace stonelens {

std::string to_string(const Problem& problem) {
  if (const auto* text = std::get_if<TextPlace>(&problem.place)) {
    return fmt::format("line {}, column {}: {}", text->line, text->column, problem.message);
  }
  if (const auto* byte = std::get_if<BytePlace>(&problem.place)) {
    return fmt::format("byte {}: {}", byte->offset, problem.message);
  }
  return problem.message;
}

}  // namespace stonelens
