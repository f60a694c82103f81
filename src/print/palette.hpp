#pragma once

#include <cstdint>

#include "explain/statement.hpp"

/// The board's colors, as 0xRRGGBB.
namespace stonelens::print::palette {

inline constexpr std::uint32_t kSurface = 0xE9CF9F;
inline constexpr std::uint32_t kRim = 0xC9A56B;
inline constexpr std::uint32_t kGrid = 0x7A5C33;
inline constexpr std::uint32_t kInk = 0x33240F;
inline constexpr std::uint32_t kPaper = 0xFFFFFF;
inline constexpr std::uint32_t kTile = 0xFCF6E9;  ///< A cell of tic-tac-toe.
inline constexpr std::uint32_t kShadow = 0x2B1A00;
inline constexpr std::uint32_t kAnnotation = 0x7B2FBE;
inline constexpr std::uint32_t kAttackTint = 0xFF7A1A;
inline constexpr std::uint32_t kDefenseTint = 0x4A9DFF;
inline constexpr std::uint32_t kAttackBacking = 0xFFC08A;
inline constexpr std::uint32_t kDefenseBacking = 0xB4D6FF;
inline constexpr std::uint32_t kChosenBacking = 0xA9E0BE;
inline constexpr std::uint32_t kDoubtfulBacking = 0xFFE066;

struct Shading {
  std::uint32_t light;
  std::uint32_t dark;
  std::uint32_t outline;  ///< Opaque, or some PDF viewers fade the whole stone.
};

inline constexpr PerSide<Shading> kStones = {{0x666D78, 0x0E1013, 0x000000},
                                             {0xFFFFFF, 0xD9DBDD, 0x968F84}};

constexpr std::uint32_t of(explain::Tone tone) {
  switch (tone) {
    case explain::Tone::Attack: return 0xD2480A;
    case explain::Tone::Defense: return 0x145FC4;
    case explain::Tone::Foul: return 0xB80F35;
    case explain::Tone::Chosen: return 0x067A4C;
    case explain::Tone::Black: return 0x16181D;
    case explain::Tone::White: return 0xFFFFFF;
    case explain::Tone::X: return 0xA82382;
    case explain::Tone::O: return 0x077A8C;
    case explain::Tone::Neutral: break;
  }
  return 0x4A4F5A;
}

}  // namespace stonelens::print::palette
