#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "print/small_board.hpp"

/// The Markdown of a page's text, read once for the window and for paper. Whatever is no markup
/// stays text, and every line break is kept.
namespace stonelens::print {

/// A longer text is shown as it stands.
inline constexpr std::size_t kLongestRichText = 50'000;

/// A stretch of a line in one style.
struct Span {
  std::string text;
  bool is_bold = false;
  bool is_italic = false;
  bool is_code = false;
  std::vector<Point> points;  ///< Those that it names.
  std::string link;           ///< A place in the program, such as "lab/search".
};

struct Block {
  enum class Kind : std::uint8_t { Line, Heading, Item, Code, Figure };

  Kind kind = Kind::Line;
  /// A line may have none. Code has one for each of its lines, and a figure has its caption.
  std::vector<Span> spans;
  int level = 0;       ///< A heading's from 1, and an item's from 0.
  std::string marker;  ///< An item's "•", or its number as it was written.
  std::optional<SmallBoard> board;
  /// Why this code is not the figure that it was meant to be.
  std::string problem;
};

/// The voice says which words are points.
std::vector<Block> parse_rich_text(std::string_view text, const explain::Voice& say);

/// The styles of a text that has no blocks, such as an option.
std::vector<Span> parse_spans(std::string_view line, const explain::Voice& say);
std::string without_markup(std::string_view line, const explain::Voice& say);

/// Whether a line may end between the two: after a space, or within Chinese and Japanese, where
/// it never parts a word from its punctuation.
bool may_break_between(char32_t before, char32_t after);

}  // namespace stonelens::print
