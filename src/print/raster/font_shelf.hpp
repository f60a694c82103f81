#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "print/raster/canvas.hpp"

namespace stonelens::print {

/// The fonts in some folders, each read only when a character is in none of the better ones.
/// Fontconfig would know more, but loading it would slow the start of every command.
class FontShelf {
 public:
  explicit FontShelf(const std::vector<std::filesystem::path>& folders);
  FontShelf(const FontShelf&) = delete;
  FontShelf& operator=(const FontShelf&) = delete;
  ~FontShelf();

  /// In sizes. Nothing if no font has the character.
  std::optional<float> advance(char32_t code);
  /// From the left end of its baseline. False if no font has the character.
  bool paint(Canvas& canvas, char32_t code, Vec origin, float size, Color color);

 private:
  class Face;
  const Face* face_with(char32_t code);

  std::vector<std::filesystem::path> unread_;  ///< The best is last.
  std::vector<std::unique_ptr<Face>> faces_;
  std::size_t bytes_read_ = 0;
};

}  // namespace stonelens::print
