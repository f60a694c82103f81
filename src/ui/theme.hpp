#pragma once

#include <array>

#include <imgui.h>

#include "print/palette.hpp"

namespace stonelens::ui {

using Color = ImU32;

constexpr Color rgb(unsigned hex) {
  return IM_COL32((hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU);
}

constexpr Color faded(Color color, float opacity) {
  const auto alpha = static_cast<unsigned>(static_cast<float>(color >> IM_COL32_A_SHIFT) * opacity);
  return (color & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

/// One color for each meaning, in the order of `Tone`.
struct Tones {
  Color neutral;
  Color attack;
  Color defense;
  Color foul;
  Color chosen;
  Color black;
  Color white;
  Color x;
  Color o;

  Color operator[](explain::Tone tone) const {
    return std::array{
        neutral, attack, defense, foul, chosen, black, white, x, o}[static_cast<std::size_t>(tone)];
  }
};

struct Theme {
  Color window;
  Color panel;
  Color sunken;
  Color control;
  Color hovered;
  Color selected;
  Color text;
  Color dim;
  Color faint;
  Color warning;
  Color on_tone;  ///< Text on a fill of one of the tones.
  Tones tones;
};

const Theme& theme_for(bool light);
void apply_style(const Theme& theme, float scale);

/// The board looks the same in both themes, and on paper.
namespace wood {

inline constexpr Color kSurface = rgb(print::palette::kSurface);
inline constexpr Color kGrid = rgb(print::palette::kGrid);
inline constexpr Color kInk = rgb(print::palette::kInk);
inline constexpr Color kPaper = rgb(print::palette::kPaper);
inline constexpr Color kChosenBacking = rgb(print::palette::kChosenBacking);
inline constexpr Color kTile = rgb(print::palette::kTile);

constexpr Color of(explain::Tone tone) {
  return rgb(print::palette::of(tone));
}

}  // namespace wood
}  // namespace stonelens::ui
