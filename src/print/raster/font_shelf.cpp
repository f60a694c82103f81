#include "print/raster/font_shelf.hpp"

#include <map>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "print/font_finder.hpp"

namespace stonelens::print {

struct FontShelf::Faces {
  FontFinder finder;
  FT_Library library = nullptr;  ///< It owns the faces.
  std::map<FontFile, FT_Face> open;

  explicit Faces(const std::vector<std::filesystem::path>& folders) : finder(folders) {
    FT_Init_FreeType(&library);
  }
  ~Faces() { FT_Done_FreeType(library); }

  /// Null if no font that can be read has the character.
  FT_Face with(char32_t code) {
    const auto file = finder.find(code, Weight::Bold);
    if (!file) return nullptr;
    const auto [entry, is_new] = open.try_emplace(*file, nullptr);
    if (is_new) FT_New_Face(library, file->path.string().c_str(), file->face, &entry->second);
    return entry->second;
  }
};

FontShelf::FontShelf(const std::vector<std::filesystem::path>& folders) : folders_(folders) {}

FontShelf::~FontShelf() = default;

FontShelf::Faces& FontShelf::faces() {
  if (!faces_) faces_ = std::make_unique<Faces>(folders_);
  return *faces_;
}

std::optional<float> FontShelf::advance(char32_t code) {
  FT_Face face = faces().with(code);
  if (face == nullptr || FT_Load_Char(face, code, FT_LOAD_NO_SCALE) != 0) return std::nullopt;
  return static_cast<float>(face->glyph->metrics.horiAdvance) /
         static_cast<float>(face->units_per_EM);
}

bool FontShelf::paint(Canvas& canvas, char32_t code, Vec origin, float size, Color color) {
  constexpr float kPartsOfPixel = 64;
  FT_Face face = faces().with(code);
  if (face == nullptr) return false;
  origin = origin * canvas.scale();
  FT_Vector shift{std::lround((origin.x - std::floor(origin.x)) * kPartsOfPixel), 0};
  FT_Set_Transform(face, nullptr, &shift);
  if (FT_Set_Char_Size(face, 0, std::lround(size * canvas.scale() * kPartsOfPixel), 0, 0) != 0 ||
      FT_Load_Char(face, code, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0)
    return false;
  const FT_Bitmap& mask = face->glyph->bitmap;
  const int left = static_cast<int>(std::floor(origin.x)) + face->glyph->bitmap_left;
  const int top = static_cast<int>(std::round(origin.y)) - face->glyph->bitmap_top;
  for (int y = 0; y < static_cast<int>(mask.rows); ++y) {
    for (int x = 0; x < static_cast<int>(mask.width); ++x)
      canvas.blend(left + x, top + y, color,
                   static_cast<float>(mask.buffer[(y * mask.pitch) + x]) / 255);
  }
  return true;
}

void paint_character(Canvas& canvas, FontShelf& fonts, char32_t code, Vec origin, float size,
                     Color color) {
  if (fonts.paint(canvas, code, origin, size, color) || code == ' ') return;
  const Vec center = origin + Vec{0.5F, -Text::kDrop} * size;
  canvas.paint(Box{center, Vec{0.35F, Text::kDrop} * size, 0, kClear, {color, size / 10}});
}

}  // namespace stonelens::print
