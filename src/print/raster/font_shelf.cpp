#include "print/raster/font_shelf.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "os/files.hpp"

#ifdef STONELENS_READS_FONTS
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#endif

namespace stonelens::print {
namespace {

namespace fs = std::filesystem;

/// How file names begin, best first. Only these are trusted: another font may be all dingbats.
constexpr std::array<std::string_view, 19> kKnownFonts = {"inter-semibold.",
                                                          "notosans-semibold.",
                                                          "notosans-bold.",
                                                          "liberationsans-bold.",
                                                          "arialbd.",
                                                          "arial bold.",
                                                          "dejavusans-bold.",
                                                          "freesansbold.",
                                                          "notosanscjk-bold.",
                                                          "droidsansfallback",
                                                          "nanumgothicbold.",
                                                          "notosanscjk-regular.",
                                                          "sourcehansans",
                                                          "wqy-",
                                                          "ipag",
                                                          "msyh.",
                                                          "dejavusans.",
                                                          "notosanssymbols",
                                                          "unifont."};

std::size_t rank_of(const fs::path& file) {
  const std::string name = lowercase(file.filename().string());
  if (!name.ends_with(".ttf") && !name.ends_with(".otf") && !name.ends_with(".ttc"))
    return kKnownFonts.size();
  const auto begins = [&](std::string_view known) { return name.starts_with(known); };
  return std::ranges::find_if(kKnownFonts, begins) - kKnownFonts.begin();
}

}  // namespace

#ifdef STONELENS_READS_FONTS

class FontShelf::Face {
 public:
  explicit Face(std::string bytes) : bytes_(std::move(bytes)) {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes_.data());
    const int start = is_whole() ? stbtt_GetFontOffsetForIndex(data, 0) : -1;
    usable_ = start >= 0 && stbtt_InitFont(&font_, data, start) != 0;
  }

  bool has(char32_t code) const { return usable_ && glyph_of(code) != 0; }

  float advance(char32_t code) const {
    int units = 0;
    stbtt_GetGlyphHMetrics(&font_, glyph_of(code), &units, nullptr);
    return static_cast<float>(units) * stbtt_ScaleForMappingEmToPixels(&font_, 1);
  }

  void paint(Canvas& canvas, char32_t code, Vec origin, float pixels, Color color) const {
    const float scale = stbtt_ScaleForMappingEmToPixels(&font_, pixels);
    Size size;
    int left = 0;
    int top = 0;
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> mask(
        stbtt_GetGlyphBitmapSubpixel(&font_, scale, scale, origin.x - std::floor(origin.x), 0,
                                     glyph_of(code), &size.width, &size.height, &left, &top),
        [](unsigned char* bitmap) { stbtt_FreeBitmap(bitmap, nullptr); });
    left += static_cast<int>(std::floor(origin.x));
    top += static_cast<int>(std::round(origin.y));
    for (int i = 0; mask && i < size.area(); ++i) {
      canvas.blend(left + (i % size.width), top + (i / size.width), color,
                   static_cast<float>(mask.get()[i]) / 255);
    }
  }

 private:
  int glyph_of(char32_t code) const { return stbtt_FindGlyphIndex(&font_, static_cast<int>(code)); }

  std::size_t number_at(std::size_t offset, std::size_t length) const {
    std::size_t number = 0;
    for (std::size_t i = offset; i < offset + length; ++i)
      number = (number << 8U) | (i < bytes_.size() ? static_cast<unsigned char>(bytes_[i]) : 0xFFU);
    return number;
  }

  /// Whether every table is inside the file. The library would read past the end of one cut short.
  bool is_whole() const {
    const std::size_t start = bytes_.starts_with("ttcf") ? number_at(12, 4) : 0;
    const std::size_t end = start + 12 + (16 * number_at(start + 4, 2));
    for (std::size_t table = start + 12; table < end; table += 16) {
      if (number_at(table + 8, 4) + number_at(table + 12, 4) > bytes_.size()) return false;
    }
    return end <= bytes_.size();
  }

  std::string bytes_;
  stbtt_fontinfo font_{};
  bool usable_ = false;
};

#else

/// Without stb_truetype no font has any character, and the stroke font does all the work.
class FontShelf::Face {
 public:
  explicit Face(const std::string& /*bytes*/) {}

  static bool has(char32_t /*code*/) { return false; }
  static float advance(char32_t /*code*/) { return 0; }
  static void paint(Canvas&, char32_t, Vec, float, Color) {}
};

#endif

FontShelf::FontShelf(const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(
             folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
      if (rank_of(entry->path()) < kKnownFonts.size()) unread_.push_back(entry->path());
    }
  }
  std::ranges::sort(unread_, std::greater{},
                    [](const fs::path& file) { return std::pair(rank_of(file), file); });
}

FontShelf::~FontShelf() = default;

const FontShelf::Face* FontShelf::face_with(char32_t code) {
  constexpr std::size_t kMostBytes = std::size_t{128} << 20U;
  for (const auto& face : faces_) {
    if (face->has(code)) return face.get();
  }
  while (!unread_.empty()) {
    auto bytes = os::read_file(unread_.back(), kMostBytes - bytes_read_);
    unread_.pop_back();
    if (!bytes) continue;
    bytes_read_ += bytes->size();
    faces_.push_back(std::make_unique<Face>(std::move(*bytes)));
    if (faces_.back()->has(code)) return faces_.back().get();
  }
  return nullptr;
}

std::optional<float> FontShelf::advance(char32_t code) {
  const Face* face = face_with(code);
  return face == nullptr ? std::nullopt : std::optional(face->advance(code));
}

bool FontShelf::paint(Canvas& canvas, char32_t code, Vec origin, float size, Color color) {
  const Face* face = face_with(code);
  if (face != nullptr)
    face->paint(canvas, code, origin * canvas.scale(), size * canvas.scale(), color);
  return face != nullptr;
}

}  // namespace stonelens::print
