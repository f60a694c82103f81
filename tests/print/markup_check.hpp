#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace stonelens::test {

/// What a strict XML parser finds in a document.
struct Markup {
  std::set<std::string> elements;
  std::vector<std::string> ids;
  std::string text;
};

/// Nothing if it is not well-formed.
std::optional<Markup> parse_markup(std::string_view document);

/// It tries to close each element that it could stand in, and has what XML forbids.
inline constexpr std::string_view kHostileText =
    "</text></title></p><script>alert(1)</script>\"'&amp; ]]> <!-- {} %s \x01\x1B\xFF\xEF\xBF\xBF";

}  // namespace stonelens::test
