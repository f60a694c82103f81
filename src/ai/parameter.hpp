#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/translation.hpp"

/// What a custom AI can set beside weights and rungs: a number in a range, or one of a few words.
namespace stonelens::ai {

struct ParameterWord {
  std::string_view key;
  Message meaning;
};

struct ParameterKind {
  std::string_view key;  ///< In files: "rounds".
  Message title;
  Message meaning;
  double usual = 0;
  double least = 0;
  double most = 0;
  bool is_whole = true;
  std::span<const ParameterWord> words;  ///< If it has any, the value is an index.
};

struct Parameter {
  const ParameterKind* kind = nullptr;
  double value = 0;

  friend bool operator==(const Parameter&, const Parameter&) = default;
};

/// The message starts with the key, and says what would do.
Result<void> check(const Parameter& parameter);
Result<Parameter> parse_parameter(const ParameterKind& kind, std::string_view text);
std::string to_text(const Parameter& parameter);

}  // namespace stonelens::ai
