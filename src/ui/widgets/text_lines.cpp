#include "ui/widgets/text_lines.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "print/rich_text.hpp"

namespace stonelens::ui {
namespace {

/// In bytes, with the spaces behind the line. A word that is too long for any line is cut.
std::size_t line_length(ImFont* font, float size, std::string_view text, float width) {
  const std::size_t fitting = fitting_bytes(font, size, text.substr(0, kLongestLine), width);
  std::size_t end = std::max<std::size_t>(1, fitting);
  while (end < text.size() && (text[end] == ' ' || utf8::is_continuation(text[end]))) ++end;
  if (end >= text.size()) return text.size();
  constexpr std::size_t kLongestCharacter = 4;
  std::size_t last_break = 0;
  char32_t before = 0;
  utf8::for_each(text.substr(0, end + kLongestCharacter),
                 [&](char32_t code, std::string_view bytes) {
                   const auto at = static_cast<std::size_t>(bytes.data() - text.data());
                   if (at <= end && print::may_break_between(before, code)) last_break = at;
                   before = code;
                 });
  return last_break > 0 ? last_break : end;
}

}  // namespace

std::size_t fitting_bytes(ImFont* font, float size, std::string_view text, float width) {
  if (text.empty()) return 0;
  const char* begin = std::to_address(text.begin());
  const char* rest = begin;
  font->CalcTextSizeA(size, width, 0, begin, std::to_address(text.end()), &rest);
  return rest - begin;
}

std::vector<std::string_view> break_lines(ImFont* font, float size, std::string_view text,
                                          float width) {
  // A text that was given the width that it measures must stay in one line.
  constexpr float kSlack = 0.01F;
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start <= text.size();) {
    std::string_view rest = text.substr(start, text.find('\n', start) - start);
    start += rest.size() + 1;
    for (std::size_t end = 0; (end = line_length(font, size, rest, width + kSlack)) < rest.size();
         rest.remove_prefix(end))
      lines.push_back(rest.substr(0, rest[end - 1] == ' ' ? end - 1 : end));
    lines.push_back(rest);
  }
  return lines;
}

const std::vector<std::string_view>& LineCache::lines(ImFont* font, float size,
                                                      std::string_view text, float width) {
  constexpr std::size_t kMostEntries = 8;
  for (const Entry& entry : entries_) {
    if (entry.font == font && entry.width == width && entry.text == text) return entry.lines;
  }
  if (entries_.size() == kMostEntries) entries_.pop_back();
  Entry& entry = entries_.emplace_front(Entry{font, width, std::string(text)});
  return entry.lines = break_lines(font, size, entry.text, width);
}

}  // namespace stonelens::ui
