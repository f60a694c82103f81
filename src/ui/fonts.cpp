#include "ui/fonts.hpp"

#include <cmath>
#include <limits>
#include <set>
#include <span>

#include "base/catalog.hpp"
#include "base/utf8.hpp"
#include "os/files.hpp"
#include "ui/compat.hpp"

namespace stonelens::ui {
namespace {

struct FontSpec {
  Weight weight;
  float size;
};

// In the order of `Font`.
constexpr std::array<FontSpec, 8> kSpecs = {{{Weight::Bold, 12},
                                             {Weight::Regular, 14.5F},
                                             {Weight::Bold, 14.5F},
                                             {Weight::Regular, 16},
                                             {Weight::Bold, 17},
                                             {Weight::Regular, 20},
                                             {Weight::Bold, 21},
                                             {Weight::Bold, 30}}};

constexpr std::array kBoldFonts = {Font::Tiny, Font::Caption, Font::Strong, Font::Heading,
                                   Font::Display};
/// ImGui's size is the height of a line, and a drawing's that of the letters.
constexpr float kLineHeight = 1.125F;

/// The fonts for Chinese and Japanese have taller lines, and their characters more strokes.
constexpr float kIdeographScale = 1.1F;
constexpr float kLeastIdeograph = 14;

constexpr char32_t kLastAscii = 0x7E;
/// The interface's own symbols, so that the first frame needs no second bake.
constexpr std::string_view kSymbols = "←↑→↓↗↘·•…×✓✗";
/// It stands in for "l", which names points and in most fonts looks just like "I".
constexpr char32_t kEllWithTail = 0x196;

}  // namespace

Fonts::Fonts(const Host& host)
    : host_(host), main_{host.find_font('A', Weight::Regular), host.find_font('A', Weight::Bold)} {
  start_afresh();
}

void Fonts::start_afresh() {
  language_ = language_code();
  stale_ = true;
  lacks_bold_ = false;
  seen_.clear();
  coverage_ = {};
  for (std::size_t i = 0; i < kCount; ++i) {
    if (const auto& file = main_[static_cast<std::size_t>(kSpecs[i].weight)])
      coverage_[i][*file] = {' ', kLastAscii, kEllWithTail, kEllWithTail};
    require(kSymbols, static_cast<Font>(i));
    add_character(utf8::kReplacement, static_cast<Font>(i));
  }
}

void Fonts::require(std::string_view text, Font font) {
  const auto is_ascii = [](unsigned char byte) { return byte <= kLastAscii; };
  if (std::ranges::all_of(text, is_ascii)) return;
  utf8::for_each(text, [&](char32_t code, std::string_view /*bytes*/) {
    if (code > kLastAscii && code <= std::numeric_limits<ImWchar>::max()) add_character(code, font);
  });
}

void Fonts::add_character(char32_t code, Font font) {
  if (!seen_.insert_or_assign({font, code}, frame_).second) return;
  const auto index = static_cast<std::size_t>(font);
  if (const auto file = host_.find_font(code, kSpecs[index].weight)) {
    auto& ranges = coverage_[index][*file];
    ranges.insert(ranges.end(), 2, static_cast<ImWchar>(code));
    stale_ = true;
    if (kSpecs[index].weight == Weight::Bold && print::is_ideograph(code))
      lacks_bold_ |= file == host_.find_font(code, Weight::Regular);
  }
}

/// Those still on the screen stay known, or they would be asked for again in every frame.
bool Fonts::drop_older_half() {
  using Glyph = std::pair<Font, char32_t>;
  std::vector<std::pair<std::uint64_t, Glyph>> baked;
  for (std::size_t font = 0; font < kCount; ++font) {
    for (const auto& [file, ranges] : coverage_[font]) {
      for (std::size_t i = 0; i < ranges.size(); i += 2) {
        const auto seen = seen_.find({static_cast<Font>(font), ranges[i]});
        if (seen != seen_.end() && ranges[i] != kEllWithTail)
          baked.emplace_back(seen->second, seen->first);
      }
    }
  }
  std::ranges::sort(baked);
  std::set<Glyph> dropped;
  for (const auto& [frame, glyph] : std::span(baked).first(baked.size() / 2)) {
    dropped.insert(glyph);
    if (frame + 1 < frame_) seen_.erase(glyph);
  }
  for (std::size_t font = 0; font < kCount; ++font) {
    const auto is_dropped = [&](ImWchar code) {
      return dropped.contains({static_cast<Font>(font), code});
    };
    for (auto& [file, ranges] : coverage_[font]) std::erase_if(ranges, is_dropped);
    std::erase_if(coverage_[font], [](const auto& entry) { return entry.second.empty(); });
  }
  return !dropped.empty();
}

ImFont* Fonts::bake(Font which) {
  const auto index = static_cast<std::size_t>(which);
  const float height = size(which);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFont* font = nullptr;
  const auto add = [&](const FontFile& file, std::vector<ImWchar> ranges) {
    auto [entry, is_new] = files_.try_emplace(file.path);
    std::string& bytes = entry->second;
    if (is_new) bytes = os::read_file(file.path).value_or("");
    if (bytes.empty()) return;
    ImFontConfig config;
    config.FontNo = static_cast<decltype(config.FontNo)>(file.face);
    config.MergeMode = font != nullptr;
    const bool is_enlarged = font != nullptr && std::ranges::any_of(ranges, print::is_ideograph);
    const float enlarged = std::round(std::max(height * kIdeographScale, kLeastIdeograph * scale_));
    ranges.push_back(0);
    font = compat::add_font(bytes, is_enlarged ? enlarged : height, config,
                            baked_ranges_.emplace_back(std::move(ranges)).data());
  };
  const auto& main = main_[static_cast<std::size_t>(kSpecs[index].weight)];
  const Coverage& coverage = coverage_[index];
  if (main) add(*main, coverage.at(*main));
  for (const auto& [file, ranges] : coverage) {
    if (file != main) add(file, ranges);
  }
  if (font != nullptr) return font;
  ImFontConfig built_in;
  built_in.SizePixels = height;
  return atlas.AddFontDefault(&built_in);
}

void Fonts::update(float scale) {
  ++frame_;
  if (language_ != language_code()) start_afresh();
  if (!stale_ && scale == scale_) return;
  stale_ = false;
  ++bakes_;
  scale_ = scale;
  ImGuiIO& io = ImGui::GetIO();
  for (bool fits = false; !fits;) {
    io.Fonts->Clear();
    baked_ranges_.clear();
    for (std::size_t i = 0; i < kSpecs.size(); ++i) faces_[i] = bake(static_cast<Font>(i));
    fits = compat::finish_fonts() || !drop_older_half();
  }
  io.FontDefault = face(Font::Body);
  for (ImFont* font : faces_) compat::draw_as(*font, 'l', kEllWithTail);
  host_.fonts_changed();
}

float Fonts::size(Font font) const {
  return std::round(kSpecs[static_cast<std::size_t>(font)].size * scale_);
}

Font Fonts::fitting(float height) const {
  Font found = Font::Tiny;
  for (const Font font : kBoldFonts) {
    if (size(font) <= height) found = font;
  }
  return found;
}

std::vector<float> Fonts::text_sizes() const {
  std::vector<float> sizes;
  sizes.reserve(kBoldFonts.size());
  for (const Font font : kBoldFonts) sizes.push_back(size(font) / kLineHeight);
  return sizes;
}

Font Fonts::of_text_size(float size) const {
  return fitting(std::round(size * kLineHeight));
}

}  // namespace stonelens::ui
