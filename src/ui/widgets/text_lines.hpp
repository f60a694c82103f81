#pragma once

#include <cstddef>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

namespace stonelens::ui {

/// More bytes than fit across any screen.
inline constexpr std::size_t kLongestLine = 4096;

/// How many bytes of the text fit in the width.
std::size_t fitting_bytes(ImFont* font, float size, std::string_view text, float width);

/// Between two lines the text has a line break, a space, or nothing where a word was cut.
std::vector<std::string_view> break_lines(ImFont* font, float size, std::string_view text,
                                          float width);

/// The lines of the last few long texts, so that a frame pays only for those that it shows.
/// It must be emptied when the fonts are baked again.
class LineCache {
 public:
  /// They hold until the next call.
  const std::vector<std::string_view>& lines(ImFont* font, float size, std::string_view text,
                                             float width);

 private:
  struct Entry {
    ImFont* font;
    float width;
    std::string text;
    std::vector<std::string_view> lines;
  };

  std::list<Entry> entries_;
};

}  // namespace stonelens::ui
