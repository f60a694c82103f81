#pragma once

#include <imgui.h>

#include "explain/statement.hpp"

namespace stonelens::ui {

using Color = ImU32;

constexpr Color rgb(unsigned hex) {
  return IM_COL32((hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU);
}

constexpr Color faded(Color color, float opacity) {
  const auto alpha = static_cast<unsigned>(static_cast<float>(color >> IM_COL32_A_SHIFT) * opacity);
  return (color & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

/// One color for each meaning.
struct Tones {
  Color neutral;
  Color attack;
  Color defense;
  Color foul;
  Color chosen;

  Color operator[](explain::Tone tone) const;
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

/// The board looks the same in both themes.
namespace wood {

inline constexpr Color kSurface = rgb(0xE9CF9F);
inline constexpr Color kRim = rgb(0xC9A56B);
inline constexpr Color kGrid = rgb(0x7A5C33);
inline constexpr Color kInk = rgb(0x33240F);
inline constexpr Color kPaper = rgb(0xFFFFFF);
inline constexpr Color kAttackTint = rgb(0xFF7A1A);
inline constexpr Color kDefenseTint = rgb(0x4A9DFF);
inline constexpr Color kAttackBacking = rgb(0xFFC08A);
inline constexpr Color kDefenseBacking = rgb(0xB4D6FF);
inline constexpr Color kChosenBacking = rgb(0xA9E0BE);
inline constexpr Tones kTones = {rgb(0x4A4F5A), rgb(0xD2480A), rgb(0x145FC4), rgb(0xB80F35),
                                 rgb(0x067A4C)};

}  // namespace wood
}  // namespace stonelens::ui
