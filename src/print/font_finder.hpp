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

/// Finds fonts for the window and for pictures by the characters that they have. Matching by
/// language would pick fonts that lack the glyphs. A system without Fontconfig needs only another
/// source file for this class.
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
