#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"

namespace stonelens::formats::renlib {

/// Decodes a library's texts. No encoding is declared, and merged libraries mix several, so a text
/// that does not fit the usual one is tried in others.
class TextDecoder {
 public:
  /// The sample is the library's first texts that are not ASCII.
  static Result<TextDecoder> open(std::string_view sample, Input& input);

  /// That of most texts; empty if all are ASCII.
  const std::string& encoding() const { return encoding_; }
  /// The bytes are a part of the input.
  std::string decode(std::string_view bytes);

 private:
  explicit TextDecoder(Input& input) : input_(&input) {}

  bool suits(const Converter& converter, std::string_view bytes) const;

  Input* input_;
  std::string encoding_;
  std::vector<Converter> converters_;
};

}  // namespace stonelens::formats::renlib
