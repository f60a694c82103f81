#include "ui/fonts.hpp"

#include <cmath>
#include <limits>
#include <set>
#include <span>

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

constexpr char32_t kLastAscii = 0x7E;
/// The interface's own symbols, so that the first frame needs no second bake.
constexpr std::string_view kSymbols = "←↑→↓↗↘·•…×✓✗";
/// It stands in for "l", which names points and in most fonts looks just like "I".
constexpr char32_t kEllWithTail = 0x196;

}  // namespace

Fonts::Fonts(const Host& host) : host_(host) {
  for (const Weight weight : {Weight::Regular, Weight::Bold}) {
    const auto index = static_cast<std::size_t>(weight);
    main_[index] = host_.find_font('A', weight);
    if (const auto& file = main_[index])
      coverage_[index][*file] = {' ', kLastAscii, kEllWithTail, kEllWithTail};
  }
  require(kSymbols);
  add_character(utf8::kReplacement);
}

void Fonts::require(std::string_view text) {
  const auto is_ascii = [](unsigned char byte) { return byte <= kLastAscii; };
  if (std::ranges::all_of(text, is_ascii)) return;
  utf8::for_each(text, [this](char32_t code, std::string_view /*bytes*/) {
    if (code > kLastAscii && code <= std::numeric_limits<ImWchar>::max()) add_character(code);
  });
}

void Fonts::add_character(char32_t code) {
  if (!seen_.insert_or_assign(code, frame_).second) return;
  for (const Weight weight : {Weight::Regular, Weight::Bold}) {
    if (const auto file = host_.find_font(code, weight)) {
      auto& ranges = coverage_[static_cast<std::size_t>(weight)][*file];
      ranges.insert(ranges.end(), 2, static_cast<ImWchar>(code));
      stale_ = true;
    }
  }
}

/// Those still on the screen stay known, or they would be asked for again in every frame.
bool Fonts::drop_older_half() {
  std::vector<std::pair<std::uint64_t, char32_t>> baked;
  for (const auto& [file, ranges] : coverage_.front()) {
    for (std::size_t i = 0; i < ranges.size(); i += 2) {
      if (const auto seen = seen_.find(ranges[i]); seen != seen_.end() && ranges[i] != kEllWithTail)
        baked.emplace_back(seen->second, ranges[i]);
    }
  }
  std::ranges::sort(baked);
  std::set<char32_t> dropped;
  for (const auto& [frame, code] : std::span(baked).first(baked.size() / 2)) {
    dropped.insert(code);
    if (frame + 1 < frame_) seen_.erase(code);
  }
  for (Coverage& coverage : coverage_) {
    for (auto& [file, ranges] : coverage)
      std::erase_if(ranges, [&](ImWchar code) { return dropped.contains(code); });
    std::erase_if(coverage, [](const auto& entry) { return entry.second.empty(); });
  }
  return !dropped.empty();
}

ImFont* Fonts::bake(Weight weight, float size) {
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
    ranges.push_back(0);
    font =
        compat::add_font(bytes, size, config, baked_ranges_.emplace_back(std::move(ranges)).data());
  };
  const auto& main = main_[static_cast<std::size_t>(weight)];
  const Coverage& coverage = coverage_[static_cast<std::size_t>(weight)];
  if (main) add(*main, coverage.at(*main));
  for (const auto& [file, ranges] : coverage) {
    if (file != main) add(file, ranges);
  }
  if (font != nullptr) return font;
  ImFontConfig built_in;
  built_in.SizePixels = size;
  return atlas.AddFontDefault(&built_in);
}

void Fonts::update(float scale) {
  ++frame_;
  if (!stale_ && scale == scale_) return;
  stale_ = false;
  ++bakes_;
  scale_ = scale;
  ImGuiIO& io = ImGui::GetIO();
  for (bool fits = false; !fits;) {
    io.Fonts->Clear();
    baked_ranges_.clear();
    for (std::size_t i = 0; i < kSpecs.size(); ++i)
      faces_[i] = bake(kSpecs[i].weight, size(static_cast<Font>(i)));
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
