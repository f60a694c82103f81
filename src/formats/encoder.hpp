#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace stonelens::formats {

/// Turns UTF-8 into the encoding of a file that cannot declare one.
class Encoder {
 public:
  Encoder() = default;
  /// It fails unless the system has the encoding, and ASCII stays as it is in that.
  static Result<Encoder> open(std::string_view encoding);

  /// With "?" for a character that the encoding lacks.
  std::string encode(std::string_view text);
  /// Has the format write through this, and adds what became of the texts.
  Result<Writing> write(Result<Writing> (*writer)(Games, Encoder&), Games games);

 private:
  std::string name_ = "UTF-8";
  std::string system_name_;  ///< Empty for UTF-8.
  bool has_met_non_ascii_ = false;
  std::int64_t lacking_ = 0;
};

/// The `Format::write` of a format that has `write_through`.
template <Result<Writing> (*Writer)(Games, Encoder&)>
Result<Writing> write_in_utf8(Games games) {
  return Encoder().write(Writer, games);
}

}  // namespace stonelens::formats
