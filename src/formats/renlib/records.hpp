#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "rules/geometry.hpp"

/// The bytes of a RenLib library.
namespace stonelens::formats::renlib {

inline constexpr Size kSize = {15, 15};

inline constexpr std::string_view kSignature = "\xFFRenLib\xFF";
inline constexpr std::size_t kHeaderBytes = 20;
inline constexpr char kMajorVersion = 3;
inline constexpr char kMinorVersion = 4;

/// Stands between a comment's one-line title and its body.
inline constexpr char kTitleEnd = '\b';
/// RenLib puts this on every pass.
inline constexpr std::string_view kPassComment = "\bPass";

constexpr int value_of(char byte) {
  return static_cast<unsigned char>(byte);
}

/// One node. They are stored in pre-order.
struct Record {
  /// Empty for a pass and for the root. In a damaged file it can be off the board.
  std::optional<Point> point;
  bool has_sibling = false;
  bool is_leaf = false;
  bool is_marked = false;
  bool is_start = false;
  /// No move, but only a place for its label.
  bool is_placeholder = false;
  /// The comment is in seven-bit Swedish, with the eighth bit set in its last letter.
  bool is_comment_old = false;
  std::string_view comment;
  /// Drawn on the point while the parent is shown.
  std::string_view label;
};

/// Takes a record off the start of the bytes, unless they end before it does.
std::optional<Record> take_record(std::string_view& bytes);
/// Its texts must have no zero byte.
void append_record(std::string& bytes, const Record& record);

}  // namespace stonelens::formats::renlib
