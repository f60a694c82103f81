#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "print/raster/canvas.hpp"

namespace stonelens::print {

/// Draws each character from the font that `FontFinder` gives for it. A picture without text loads
/// no font.
class FontShelf {
 public:
  /// With the installed fonts and those of these folders.
  explicit FontShelf(const std::vector<std::filesystem::path>& folders = {});
  ~FontShelf();

  /// In sizes. Empty if no font has the character.
  std::optional<float> advance(char32_t code);
  /// From the left end of its baseline. False if no font has the character.
  bool paint(Canvas& canvas, char32_t code, Vec origin, float size, Color color);

 private:
  struct Faces;
  Faces& faces();

  std::vector<std::filesystem::path> folders_;
  std::unique_ptr<Faces> faces_;
};

/// A character that no font has is an empty box, one size wide.
void paint_character(Canvas& canvas, FontShelf& fonts, char32_t code, Vec origin, float size,
                     Color color);

}  // namespace stonelens::print
