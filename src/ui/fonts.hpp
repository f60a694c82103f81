#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "ui/host.hpp"

namespace stonelens::ui {

enum class Font : std::uint8_t { Tiny, Small, Caption, Body, Strong, Large, Heading, Display };

/// The interface's fonts, baked at the present scale with just the characters that each has shown.
class Fonts {
 public:
  explicit Fonts(const Host& host);

  /// Characters that are new will have their glyphs from the next frame on.
  void require(std::string_view text, Font font = Font::Body);
  bool has_news() const { return stale_; }
  /// Rises with each bake, after which a text may measure differently.
  int bakes() const { return bakes_; }
  /// Between frames: bakes again if the scale or the characters changed.
  void update(float scale);

  /// Whether the ideographs shown so far have no bold form.
  bool lacks_bold() const { return lacks_bold_; }
  ImFont* face(Font font) const { return faces_[static_cast<std::size_t>(font)]; }
  float size(Font font) const;
  /// The largest bold font that is no taller than this, or else the smallest.
  Font fitting(float height) const;
  /// The bold fonts' sizes as a `print::Text` counts them, smallest first, and the way back.
  std::vector<float> text_sizes() const;
  Font of_text_size(float size) const;

 private:
  using Coverage = std::map<FontFile, std::vector<ImWchar>>;

  static constexpr std::size_t kCount = static_cast<std::size_t>(Font::Display) + 1;

  void start_afresh();
  void add_character(char32_t code, Font font);
  bool drop_older_half();
  ImFont* bake(Font which);

  const Host& host_;
  std::string language_;  ///< Each has its own forms of the ideographs.
  float scale_ = 0;
  bool stale_ = true;
  bool lacks_bold_ = false;
  int bakes_ = 0;
  /// Each character of each font, and the frame in which it was last asked for.
  std::map<std::pair<Font, char32_t>, std::uint64_t> seen_;
  std::uint64_t frame_ = 0;
  /// The main file of each weight, and for each font the glyph ranges that each file supplies.
  std::array<std::optional<FontFile>, 2> main_;
  std::array<Coverage, kCount> coverage_;
  /// ImGui keeps pointers to both of these.
  std::map<std::filesystem::path, std::string> files_;
  std::deque<std::vector<ImWchar>> baked_ranges_;
  std::array<ImFont*, kCount> faces_{};
};

}  // namespace stonelens::ui
