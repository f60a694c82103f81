#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace stonelens::formats {

enum class WordKind : std::uint8_t {
  Point,    ///< "h8"
  Cell,     ///< "5"
  Pass,     ///< "pass"
  Number,   ///< "12." or "12)"
  Winner,   ///< "black", "white" or "unknown", first on its line
  Letters,  ///< "hhig", which may be SGF points
  Unknown,
};

struct Word {
  std::string_view text;
  WordKind kind = WordKind::Unknown;
  bool starts_line = false;

  bool is_move() const {
    return kind == WordKind::Point || kind == WordKind::Cell || kind == WordKind::Pass;
  }
};

/// Cuts a move list into words. It skips separators and results such as "1-0".
class WordScanner {
 public:
  explicit WordScanner(std::string_view text) : rest_(text) {}

  std::optional<Word> next();

 private:
  std::string_view rest_;
  bool at_line_start_ = true;
};

}  // namespace stonelens::formats
