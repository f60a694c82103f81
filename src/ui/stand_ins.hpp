#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stonelens::ui {

/// ImGui's text fields destroy emoji and drop private-use characters. While text is in a field,
/// each such character is lent a code from a rarely used block, and gets its own back on the way
/// out.
class StandIns {
 public:
  char32_t hide(char32_t code);
  std::string hide(std::string_view text);
  std::string restore(std::string_view text) const;

 private:
  std::vector<char32_t> hidden_;
};

}  // namespace stonelens::ui
