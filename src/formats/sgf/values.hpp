#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/sgf/scanner.hpp"
#include "rules/geometry.hpp"

/// The texts and points that stand between brackets.
namespace stonelens::formats::sgf {

enum class TextKind : std::uint8_t {
  Line,   ///< All white space becomes spaces, and none is left at the ends.
  Lines,  ///< Line breaks are kept.
  Exact,  ///< For our own saves, in which a tab is a tab.
};

std::string read_text(std::string_view value, TextKind kind);
/// Appends each value to the text, behind the separator if there is something before it.
void append_texts(std::string& text, Values values, TextKind kind, std::string_view separator);
std::string escaped(std::string_view text, bool is_part = false);

/// A value of two parts, such as "aa:bc" or "hh:label".
struct Parts {
  std::string_view first;
  std::optional<std::string_view> second;
};

/// Where the first part holds no colon of its own.
Parts parts_of(std::string_view value);

/// Two letters. Capitals would lie beyond our largest board, so they count as small letters.
std::optional<Point> read_point(std::string_view value);
std::string to_letters(Point point);

/// Stands for a pass on any board that is too small to have this point.
inline constexpr Point kPassPoint = {19, 19};

}  // namespace stonelens::formats::sgf
