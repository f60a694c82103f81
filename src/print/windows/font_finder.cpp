#include "print/font_finder.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/catalog.hpp"
#include "base/text.hpp"
#include "os/folders.hpp"
#include "os/windows/win32.hpp"

namespace stonelens::print {
namespace {

namespace fs = std::filesystem;

/// The names of its files, without the extension.
struct Family {
  std::string_view regular;
  std::string_view bold;
  WORD language = LANG_NEUTRAL;  ///< Chinese and Japanese draw the same characters differently.
};

constexpr WORD kChinese = MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_SIMPLIFIED);
constexpr WORD kJapanese = MAKELANGID(LANG_JAPANESE, SUBLANG_JAPANESE_JAPAN);

/// The best first: those of Windows, then those that Wine finds on Debian.
constexpr auto kFamilies = std::to_array<Family>({
    {"segoeui", "seguisb"},
    {"inter-regular", "inter-semibold"},
    {"arial", "arialbd"},
    {"seguisym", "seguisym"},
    {"msyh", "msyhbd", kChinese},
    {"msjh", "msjhbd", MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_TRADITIONAL)},
    {"yugothm", "yugothb", kJapanese},
    {"malgun", "malgunbd", MAKELANGID(LANG_KOREAN, SUBLANG_KOREAN)},
    {"dejavusans", "dejavusans-bold"},
    {"droidsansfallbackfull", "droidsansfallbackfull"},
    {"nanumgothic", "nanumgothicbold"},
});

/// Some are registered from other folders than the usual ones, as all are under Wine.
void add_registered_fonts(std::vector<fs::path>& files) {
  HKEY key = nullptr;
  if (::RegOpenKeyExW(HKEY_LOCAL_MACHINE, LR"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)",
                      0, KEY_READ, &key) != ERROR_SUCCESS)
    return;
  for (DWORD index = 0;; ++index) {
    std::array<wchar_t, 1'024> name;
    std::array<wchar_t, 1'024> file{};
    auto name_length = static_cast<DWORD>(name.size());
    DWORD file_bytes = sizeof(file) - sizeof(wchar_t);
    const LSTATUS status = ::RegEnumValueW(key, index, name.data(), &name_length, nullptr, nullptr,
                                           reinterpret_cast<BYTE*>(file.data()), &file_bytes);
    if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) break;
    if (const fs::path path = file.data(); status == ERROR_SUCCESS && path.is_absolute())
      files.push_back(path);
  }
  ::RegCloseKey(key);
}

std::vector<fs::path> font_files(std::vector<fs::path> folders) {
  std::ranges::copy(os::font_dirs(), std::back_inserter(folders));
  std::vector<fs::path> files;
  for (const fs::path& folder : folders) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
      files.push_back(entry->path());
  }
  add_registered_fonts(files);
  return files;
}

WORD present_language() {
  if (language_code() == "zh") return kChinese;
  return language_code() == "ja" ? kJapanese : ::GetUserDefaultUILanguage();
}

/// The lowest is tried first. The language's own font comes right after the Latin ones.
std::size_t rank_of(const fs::path& file, Weight weight, WORD language) {
  const std::string name = lowercase(os::to_utf8(file.stem().native()));
  const auto family =
      std::ranges::find(kFamilies, name, weight == Weight::Bold ? &Family::bold : &Family::regular);
  const auto place = static_cast<std::size_t>(family - kFamilies.begin());
  const bool is_early = family != kFamilies.end() &&
                        (family->language == language ||
                         std::none_of(kFamilies.begin(), family + 1, [](const Family& each) {
                           return each.language != LANG_NEUTRAL;
                         }));
  return is_early ? place : kFamilies.size() + place;
}

/// In order. None if ImGui cannot draw the font, as it cannot draw color bitmaps.
std::vector<char32_t> characters_in(const fs::path& file) {
  std::vector<char32_t> codes;
  FT_Library library = nullptr;
  FT_Face face = nullptr;
  if (FT_Init_FreeType(&library) != 0) return codes;
  if (FT_New_Face(library, os::to_utf8(file.native()).c_str(), 0, &face) == 0 &&
      FT_IS_SCALABLE(face)) {
    FT_UInt glyph = 0;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph != 0;
         code = FT_Get_Next_Char(face, code, &glyph))
      codes.push_back(code);
  }
  FT_Done_FreeType(library);
  return codes;
}

}  // namespace

struct FontFinder::Lists {
  std::vector<fs::path> files;
  std::map<std::pair<Weight, WORD>, std::multimap<std::size_t, fs::path>> ranked;
  /// A font is read only once those before it have lacked a character.
  std::map<std::wstring, std::vector<char32_t>> characters;
};

FontFinder::FontFinder(const std::vector<fs::path>& folders) : lists_(std::make_unique<Lists>()) {
  lists_->files = font_files(folders);
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(char32_t code, Weight weight) const {
  const WORD language = present_language();
  auto& ranked = lists_->ranked[{weight, language}];
  if (ranked.empty()) {
    for (const fs::path& file : lists_->files)
      ranked.emplace(rank_of(file, weight, language), file);
  }
  for (const auto& [rank, file] : ranked) {
    const auto [entry, is_new] = lists_->characters.try_emplace(file.native());
    if (is_new) entry->second = characters_in(file);
    if (std::ranges::binary_search(entry->second, code)) return FontFile{file};
  }
  return std::nullopt;
}

}  // namespace stonelens::print
