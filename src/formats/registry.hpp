#pragma once

#include <array>

#include "formats/format.hpp"

/// Every format. Each is defined in a file of its own.
namespace stonelens::formats {

extern const Format kSgfFormat;
extern const Format kMoveListFormat;
extern const Format kDiagramFormat;
extern const Format kPsqFormat;
extern const Format kLibFormat;
extern const Format kPosFormat;
extern const Format kRecFormat;
extern const Format kSavFormat;
extern const Format kRifFormat;
extern const Format kOpeningsFormat;
extern const Format kPlayOkFormat;
extern const Format kContestFormat;
extern const Format kLinkFormat;
extern const Format kPuzzleSetFormat;

struct Registration {
  const Format* format;
  /// The first that recognizes an input reads it. One with a signature of its own needs no turn;
  /// the more that a format could mistake for its own, the later its turn.
  int turn = 0;
};

/// As menus list them, and as they claim an extension.
inline constexpr auto kRegistry = std::to_array<Registration>({
    {&kSgfFormat, 4},
    {&kMoveListFormat, 11},
    {&kDiagramFormat, 6},
    {&kPsqFormat, 2},
    {&kLibFormat},
    {&kPosFormat, 1},
    {&kRecFormat, 9},
    {&kSavFormat, 8},
    {&kRifFormat, 3},
    {&kOpeningsFormat, 10},
    {&kPlayOkFormat, 5},
    {&kContestFormat, 5},
    {&kLinkFormat, 7},
    {&kPuzzleSetFormat},
});

}  // namespace stonelens::formats
