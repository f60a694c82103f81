#include "ui/widgets/text_lines.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "ui/compat.hpp"

namespace stonelens::ui {

std::vector<std::string_view> break_lines(ImFont* font, float size, std::string_view text,
                                          float width) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start <= text.size();) {
    std::string_view rest = text.substr(start, text.find('\n', start) - start);
    start += rest.size() + 1;
    while (!rest.empty()) {
      std::size_t end = std::max<std::size_t>(
          1, compat::wrap_offset(font, size, rest.substr(0, kLongestLine), width));
      while (end < rest.size() && (rest[end] == ' ' || utf8::is_continuation(rest[end]))) ++end;
      if (end == rest.size()) break;
      lines.push_back(rest.substr(0, rest[end - 1] == ' ' ? end - 1 : end));
      rest.remove_prefix(end);
    }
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
