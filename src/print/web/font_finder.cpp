#include "print/font_finder.hpp"

#include <array>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "os/folders.hpp"

namespace stonelens::print {

/// A page cannot read the system's fonts, so it carries its own.
struct FontFinder::Lists {
  struct Font {
    FontFile file;
    FT_Face face = nullptr;
  };

  FT_Library library = nullptr;  ///< It owns the faces.
  std::array<Font, 2> latin;     ///< By weight.
  Font fallback;

  Font open(const char* name) const {
    Font font{{os::font_dirs().front() / name}};
    FT_New_Face(library, font.file.path.c_str(), 0, &font.face);
    return font;
  }
};

FontFinder::FontFinder(const std::vector<std::filesystem::path>& /*folders*/)
    : lists_(std::make_unique<Lists>()) {
  FT_Init_FreeType(&lists_->library);
  lists_->latin = {lists_->open("Inter-Regular.otf"), lists_->open("Inter-SemiBold.otf")};
  lists_->fallback = lists_->open("DroidSansFallback.ttf");
}

FontFinder::~FontFinder() {
  FT_Done_FreeType(lists_->library);
}

std::optional<FontFile> FontFinder::find(char32_t code, Weight weight) const {
  for (const auto* font : {&lists_->latin[static_cast<std::size_t>(weight)], &lists_->fallback}) {
    if (FT_Get_Char_Index(font->face, code) != 0) return font->file;
  }
  return std::nullopt;
}

}  // namespace stonelens::print
