#include "print/font_finder.hpp"

#include <map>
#include <span>

#include <fontconfig/fontconfig.h>

#include "base/catalog.hpp"

namespace stonelens::print {
namespace {

using FontSet = std::unique_ptr<FcFontSet, void (*)(FcFontSet*)>;

/// Every font, the best match for the name first.
FontSet sorted_fonts(FcConfig* config, const char* name) {
  const std::unique_ptr<FcPattern, void (*)(FcPattern*)> pattern(
      FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return {FcFontSort(config, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

bool flag(FcPattern* font, const char* name) {
  FcBool value = FcFalse;
  FcPatternGetBool(font, name, 0, &value);
  return value != FcFalse;
}

}  // namespace

struct FontFinder::Lists {
  std::unique_ptr<FcConfig, void (*)(FcConfig*)> config{FcInitLoadConfigAndFonts(),
                                                        FcConfigDestroy};
  std::map<std::string, FontSet> by_name;
};

FontFinder::FontFinder(const std::vector<std::filesystem::path>& folders)
    : lists_(std::make_unique<Lists>()) {
  FcConfig* config = lists_->config.get();
  for (const std::filesystem::path& folder : folders)
    FcConfigAppFontAddDir(config, reinterpret_cast<const FcChar8*>(folder.c_str()));
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(char32_t code, Weight weight) const {
  std::string name =
      weight == Weight::Bold ? "Inter,sans-serif:semibold" : "Inter,sans-serif:regular";
  // Else a Korean font may supply the half of a sentence that it has.
  if (is_ideograph(code)) name += language_code() == "ja" ? ":lang=ja" : ":lang=zh-cn";
  auto& lists = lists_->by_name;
  if (!lists.contains(name)) lists.emplace(name, sorted_fonts(lists_->config.get(), name.c_str()));
  const FcFontSet* fonts = lists.at(name).get();
  if (fonts == nullptr) return std::nullopt;
  for (FcPattern* font : std::span(fonts->fonts, fonts->nfont)) {
    FcCharSet* characters = nullptr;
    FcChar8* file = nullptr;
    FcChar8* format = nullptr;
    int face = 0;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
        FcCharSetHasChar(characters, code) == FcFalse ||
        FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetString(font, FC_FONTFORMAT, 0, &format) != FcResultMatch)
      continue;
    // ImGui can draw neither color bitmaps nor Type 1 outlines.
    const std::string_view kind = reinterpret_cast<const char*>(format);
    if (flag(font, FC_COLOR) || !flag(font, FC_OUTLINE) || (kind != "TrueType" && kind != "CFF"))
      continue;
    FcPatternGetInteger(font, FC_INDEX, 0, &face);
    constexpr int kFaceBits = 0xFFFF;  // The bits above name an instance of a variable font.
    return FontFile{reinterpret_cast<const char*>(file), face & kFaceBits};
  }
  return std::nullopt;
}

}  // namespace stonelens::print
