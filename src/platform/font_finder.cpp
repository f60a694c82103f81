#include "platform/font_finder.hpp"

#include <array>
#include <span>

#include <fontconfig/fontconfig.h>

namespace stonelens::platform {
namespace {

template <class T, void (*Destroy)(T*)>
using Owned = std::unique_ptr<T, decltype([](T* object) { Destroy(object); })>;

/// Every font, the best match for the name first.
FcFontSet* sorted_fonts(FcConfig* config, const char* name) {
  const Owned<FcPattern, FcPatternDestroy> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(name)));
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return FcFontSort(config, pattern.get(), FcFalse, nullptr, &result);
}

bool flag(FcPattern* font, const char* name) {
  FcBool value = FcFalse;
  FcPatternGetBool(font, name, 0, &value);
  return value != FcFalse;
}

}  // namespace

struct FontFinder::Lists {
  using Fonts = std::unique_ptr<FcFontSet, void (*)(FcFontSet*)>;

  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config{FcInitLoadConfigAndFonts(),
                                                        FcConfigDestroy};
  std::array<Fonts, 2> by_weight = {
      Fonts(sorted_fonts(config.get(), "Inter,sans-serif:regular"), FcFontSetDestroy),
      Fonts(sorted_fonts(config.get(), "Inter,sans-serif:semibold"), FcFontSetDestroy)};
};

FontFinder::FontFinder() : lists_(std::make_unique<Lists>()) {}

FontFinder::~FontFinder() = default;

std::optional<ui::FontFile> FontFinder::find(char32_t code, ui::Weight weight) const {
  const FcFontSet* fonts = lists_->by_weight[static_cast<std::size_t>(weight)].get();
  if (fonts == nullptr) return std::nullopt;
  for (FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    FcCharSet* characters = nullptr;
    FcChar8* file = nullptr;
    FcChar8* format = nullptr;
    int face = 0;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, code) == FcFalse)
      continue;
    if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetString(font, FC_FONTFORMAT, 0, &format) != FcResultMatch)
      continue;
    // ImGui can draw neither color bitmaps nor Type 1 outlines.
    const std::string_view kind = reinterpret_cast<const char*>(format);
    if (flag(font, FC_COLOR) || !flag(font, FC_OUTLINE) || (kind != "TrueType" && kind != "CFF"))
      continue;
    FcPatternGetInteger(font, FC_INDEX, 0, &face);
    constexpr int kFaceBits = 0xFFFF;  // The bits above name an instance of a variable font.
    return ui::FontFile{reinterpret_cast<const char*>(file), face & kFaceBits};
  }
  return std::nullopt;
}

}  // namespace stonelens::platform
