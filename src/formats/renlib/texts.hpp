#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/input.hpp"

namespace stonelens::formats::renlib {

/// For a comment of the old kind, which has one encoding everywhere.
std::string decode_old_comment(std::string_view bytes);

/// Decodes a library's texts, for which no encoding is declared.
class TextDecoder {
 public:
  /// The sample is the library's texts that are not ASCII, joined.
  static Result<TextDecoder> open(std::string_view sample, Input& input);

  /// Empty if all texts are ASCII.
  const std::string& encoding() const { return encoding_; }
  /// The bytes are a part of the input.
  std::string decode(std::string_view bytes);

 private:
  TextDecoder(const std::string& encoding, Input& input)
      : input_(&input), encoding_(encoding), converter_(Converter::open(encoding)) {}

  Input* input_;
  std::string encoding_;
  std::optional<Converter> converter_;
};

}  // namespace stonelens::formats::renlib
