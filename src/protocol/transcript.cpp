#include "protocol/transcript.hpp"

#include <algorithm>

#include "base/utf8.hpp"

namespace stonelens::protocol {

void Tail::add(std::string_view bytes) {
  constexpr std::size_t kMostTailBytes = 3'072;
  bytes_ += bytes;
  if (bytes_.size() <= kMostTailBytes) return;
  bytes_.erase(0, bytes_.size() - kMostTailBytes);
  is_cut_ = true;
}

std::string Tail::text() const {
  constexpr std::ptrdiff_t kMostTailLines = 40;
  std::string_view rest = bytes_;
  rest = rest.substr(0, rest.find_last_not_of(" \t\r\n") + 1);
  const auto breaks = std::ranges::count(rest, '\n');
  // A line that has lost its start goes too, unless it is the only one.
  const auto extra =
      std::max<std::ptrdiff_t>(breaks + 1 - kMostTailLines, is_cut_ && breaks > 0 ? 1 : 0);
  for (std::ptrdiff_t line = 0; line < extra; ++line) rest.remove_prefix(rest.find('\n') + 1);
  std::string text = is_cut_ || extra > 0 ? "...\n" : "";
  utf8::for_each(rest, [&](char32_t code, std::string_view /*bytes*/) {
    if (code != U'\r') utf8::append(text, utf8::is_control(code) && code != U'\n' ? U' ' : code);
  });
  return text;
}

}  // namespace stonelens::protocol
