#include "base/result.hpp"

#include "base/translation.hpp"

namespace stonelens {

std::string to_string(const Problem& problem) {
  if (const auto* text = std::get_if<TextPlace>(&problem.place)) {
    return tr("line {line}, column {column}: {problem}", "line"_a = text->line,
              "column"_a = text->column, "problem"_a = problem.message);
  }
  if (const auto* byte = std::get_if<BytePlace>(&problem.place)) {
    return tr("byte {byte}: {problem}", "byte"_a = byte->offset, "problem"_a = problem.message);
  }
  return problem.message;
}

}  // namespace stonelens
