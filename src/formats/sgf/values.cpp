#include "formats/sgf/values.hpp"

#include "base/text.hpp"
#include "formats/ascii.hpp"

namespace stonelens::formats::sgf {
namespace {

/// LF, CR, CRLF and LFCR are each one line break.
std::size_t line_break_length(std::string_view text) {
  if (text.starts_with("\r\n") || text.starts_with("\n\r")) return 2;
  return text.starts_with('\n') || text.starts_with('\r') ? 1 : 0;
}

char plain(char byte, TextKind kind) {
  if (kind == TextKind::Exact) return byte;
  // Converted RenLib libraries have a backspace between a comment's title and its body.
  if (byte == '\n' || byte == '\b') return kind == TextKind::Lines ? '\n' : ' ';
  return is_space(byte) ? ' ' : byte;
}

}  // namespace

std::string read_text(std::string_view value, TextKind kind) {
  std::string text;
  text.reserve(value.size());
  while (!value.empty()) {
    const bool is_escaped = value[0] == '\\' && value.size() > 1;
    if (is_escaped) value.remove_prefix(1);
    const std::size_t line_break = line_break_length(value);
    if (line_break == 0) {
      text += plain(value[0], kind);
    } else if (!is_escaped) {
      text += plain('\n', kind);
    }
    value.remove_prefix(line_break == 0 ? 1 : line_break);
  }
  return kind == TextKind::Line ? std::string(trimmed(text)) : text;
}

void append_texts(std::string& text, Values values, TextKind kind, std::string_view separator) {
  while (!values.empty()) {
    const std::string more = read_text(values.take(), kind);
    if (!text.empty() && !more.empty()) text += separator;
    text += more;
  }
}

std::string escaped(std::string_view text, bool is_part) {
  std::string value;
  value.reserve(text.size());
  for (const char byte : text) {
    // SGF does not ask for it, but an escaped `[` cannot be taken for a sign of damage.
    if (byte == '[' || byte == ']' || byte == '\\' || (byte == ':' && is_part)) value += '\\';
    value += byte;
  }
  return value;
}

Parts parts_of(std::string_view value) {
  const std::size_t colon = value.find(':');
  if (colon == std::string_view::npos) return {value};
  return {value.substr(0, colon), value.substr(colon + 1)};
}

std::optional<Point> read_point(std::string_view value) {
  if (value.size() != 2) value = trimmed(value);
  if (value.size() != 2 || !is_letter(value[0]) || !is_letter(value[1])) return std::nullopt;
  return Point(letter_index(value[0]), letter_index(value[1]));
}

std::string to_letters(Point point) {
  return {static_cast<char>('a' + point.x), static_cast<char>('a' + point.y)};
}

}  // namespace stonelens::formats::sgf
