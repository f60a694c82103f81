#include "formats/renlib/records.hpp"

#include "formats/ascii.hpp"
#include "formats/limits.hpp"

namespace stonelens::formats::renlib {
namespace {

constexpr unsigned kHasSibling = 0x80;
constexpr unsigned kIsLeaf = 0x40;
constexpr unsigned kHasOldComment = 0x20;
constexpr unsigned kIsMarked = 0x10;
constexpr unsigned kHasComment = 0x08;
constexpr unsigned kIsStart = 0x04;
constexpr unsigned kIsPlaceholder = 0x02;
constexpr unsigned kHasExtension = 0x01;
/// In the second byte of the extension.
constexpr unsigned kHasLabel = 0x01;

constexpr int kRowStep = 16;

constexpr bool has(char flags, unsigned flag) {
  return (static_cast<unsigned char>(flags) & flag) != 0;
}

/// A text fills whole pairs of bytes, with the byte that ends it.
bool take_text(std::string_view& bytes, std::string_view& text, bool is_old = false) {
  const std::size_t length = count_leading(bytes.substr(0, kMaxPieceBytes), [&](char byte) {
    return byte != 0 && (!is_old || is_ascii(byte));
  });
  const std::size_t padded = length + 2 - (length % 2);
  if (padded > bytes.size() || length == kMaxPieceBytes) return false;
  text = bytes.substr(0, length + (bytes[length] == 0 ? 0 : 1));
  bytes.remove_prefix(padded);
  return true;
}

void append_text(std::string& bytes, std::string_view text) {
  bytes.append(text).append(2 - (text.size() % 2), '\0');
}

}  // namespace

std::optional<Record> take_record(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const int point = value_of(bytes[0]);
  const char flags = bytes[1];
  Record record{.has_sibling = has(flags, kHasSibling),
                .is_leaf = has(flags, kIsLeaf),
                .is_marked = has(flags, kIsMarked),
                .is_start = has(flags, kIsStart),
                .is_placeholder = has(flags, kIsPlaceholder),
                .is_comment_old = !has(flags, kHasComment)};
  if (point != 0) record.point = Point((point % kRowStep) - 1, point / kRowStep);

  std::string_view rest = bytes.substr(2);
  bool has_label = false;
  if (has(flags, kHasExtension)) {
    if (rest.size() < 2) return std::nullopt;
    has_label = has(rest[1], kHasLabel);
    rest.remove_prefix(2);
  }
  if (has(flags, kHasComment | kHasOldComment) &&
      !take_text(rest, record.comment, record.is_comment_old))
    return std::nullopt;
  if (has_label && !take_text(rest, record.label)) return std::nullopt;
  bytes = rest;
  return record;
}

void append_record(std::string& bytes, const Record& record) {
  const auto flag = [](bool is_set, unsigned bit) { return is_set ? bit : 0U; };
  bytes += static_cast<char>(record.point ? (record.point->y * kRowStep) + record.point->x + 1 : 0);
  bytes += static_cast<char>(flag(record.has_sibling, kHasSibling) | flag(record.is_leaf, kIsLeaf) |
                             flag(record.is_marked, kIsMarked) | flag(record.is_start, kIsStart) |
                             flag(record.is_placeholder, kIsPlaceholder) |
                             flag(!record.comment.empty(), kHasComment) |
                             flag(!record.label.empty(), kHasExtension));
  if (!record.label.empty()) bytes += {'\0', static_cast<char>(kHasLabel)};
  if (!record.comment.empty()) append_text(bytes, record.comment);
  if (!record.label.empty()) append_text(bytes, record.label);
}

}  // namespace stonelens::formats::renlib
