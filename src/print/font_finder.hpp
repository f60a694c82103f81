#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

namespace stonelens::print {

enum class Weight : std::uint8_t { Regular, Bold };

struct FontFile {
  std::filesystem::path path;
  int face = 0;

  friend auto operator<=>(const FontFile&, const FontFile&) = default;
};

/// With kana, and the punctuation that is as wide.
constexpr bool is_ideograph(char32_t code) {
  return (code >= 0x2E80 && code <= 0x9FFF) || (code >= 0xF900 && code <= 0xFAFF) ||
         (code >= 0xFF00 && code <= 0xFFEF) || (code >= 0x20000 && code <= 0x3FFFF);
}

/// Finds fonts for the window and for pictures by the characters that they have. Of those that
/// have an ideograph, the present language's comes first, since each language has its own forms.
/// A system without Fontconfig needs only another source file for this class.
class FontFinder {
 public:
  /// Among the installed fonts and those of these folders.
  explicit FontFinder(const std::vector<std::filesystem::path>& folders = {});
  ~FontFinder();

  /// Empty if no font has the character.
  std::optional<FontFile> find(char32_t code, Weight weight) const;

 private:
  struct Lists;
  std::unique_ptr<Lists> lists_;
};

}  // namespace stonelens::print
