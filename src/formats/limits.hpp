#pragma once

#include <cstddef>

/// Far above real use. They bound the time and memory that one input can take.
namespace stonelens::formats {

/// Also of a compressed file, once it is unpacked.
inline constexpr std::size_t kMaxBytes = std::size_t{512} << 20U;
inline constexpr std::size_t kMaxDiagramBytes = std::size_t{1} << 20U;
/// A line of a format that has a move or a game on each, a tag of XML, or a text of RenLib.
inline constexpr std::size_t kMaxPieceBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxXmlDepth = 100;
inline constexpr std::size_t kMaxJsonBytes = std::size_t{8} << 20U;
inline constexpr std::size_t kMaxJsonBrackets = 100'000;
inline constexpr std::size_t kMaxPuzzleDefaultBytes = 4'000;
inline constexpr std::size_t kMaxGames = 1'000'000;
/// Nodes, set-up stones, marks and foreign values, in all games together.
inline constexpr std::size_t kMaxItems = 30'000'000;
/// Variations within variations.
inline constexpr std::size_t kMaxNesting = 1'000'000;
inline constexpr std::size_t kMaxPropertiesInNode = 100'000;
/// Later warnings are only counted.
inline constexpr std::size_t kMaxWarnings = 100;

}  // namespace stonelens::formats
