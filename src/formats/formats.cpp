#include "formats/formats.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "base/utf8.hpp"
#include "formats/ascii.hpp"
#include "formats/encoder.hpp"
#include "formats/encoding.hpp"
#include "formats/gzip.hpp"
#include "formats/input.hpp"
#include "formats/limits.hpp"
#include "formats/registry.hpp"

namespace stonelens::formats {
namespace {

constexpr auto listed_formats(bool by_turn) {
  auto registry = kRegistry;
  if (by_turn) std::ranges::sort(registry, {}, &Registration::turn);
  std::array<const Format*, kRegistry.size()> formats{};
  std::ranges::transform(registry, formats.begin(), &Registration::format);
  return formats;
}

constexpr auto kFormats = listed_formats(false);
constexpr auto kByClearness = listed_formats(true);

/// Room for a long preamble, such as the mail that a game was sent in.
constexpr std::size_t kDetectionBytes = 1U << 16U;

tl::unexpected<Problem> unknown_format(std::string_view bytes, std::string_view start) {
  if (trimmed(start).empty()) return fail(tr("there is nothing to read; it is empty"));
  for (const std::string_view archive : {"PK\x03\x04", "Rar!\x1A", "7z\xBC\xAF"}) {
    if (bytes.starts_with(archive))
      return fail(tr("this is an archive; unpack it, and open a file from it"));
  }
  std::vector<std::string> titles;
  titles.reserve(kFormats.size());
  for (const Format* format : kFormats) titles.emplace_back(Message{format->title}.text());
  if (start.find('\0') != std::string_view::npos) {
    return fail(
        tr("this is binary data of an unknown kind; the formats that can be read are {formats}",
           "formats"_a = listed(titles)));
  }
  const std::string_view text = trimmed(start);
  return fail(tr("{text} is not the start of a game, such as h8 i9 j10; the formats that can be "
                 "read are {formats}",
                 "text"_a = excerpt(text), "formats"_a = listed(titles)),
              place_in(start, text.data() - start.data()));
}

Result<const Format*> detect(std::string_view bytes, const ReadOptions& options) {
  // A cut within a character would keep UTF-8 from being valid.
  const std::string_view next = bytes.substr(std::min(kDetectionBytes, bytes.size()), 3);
  const std::string_view start =
      bytes.substr(0, kDetectionBytes + count_leading(next, utf8::is_continuation));
  const auto decoded = decode(start, options.encoding);
  if (!decoded) return fail(decoded.error());
  for (const Format* format : kByClearness) {
    if (format->recognizes(format->is_text ? decoded->text() : start)) return format;
  }
  for (const Format* format : kFormats) {
    const bool named_so = lowercase(options.file_name).ends_with(format->extension);
    if (named_so && !trimmed(decoded->text()).empty()) return format;
  }
  return unknown_format(bytes, decoded->text());
}

Result<Reading> read_unpacked(std::string_view bytes, const ReadOptions& options) {
  const auto format = detect(bytes, options);
  if (!format) return fail(format.error());
  auto reading = (*format)->read(bytes, options);
  if (!reading) return reading;
  reading->format = *format;
  if (options.progress != nullptr) *options.progress = 1;
  return reading;
}

}  // namespace

std::span<const Format* const> all_formats() {
  return kFormats;
}

const Format& save_format() {
  return kSgfFormat;
}

std::vector<const Study*> pointers_to(std::span<const Study> games) {
  std::vector<const Study*> pointers;
  pointers.reserve(games.size());
  for (const Study& game : games) pointers.push_back(&game);
  return pointers;
}

Result<Writing> write_in(std::string_view encoding, const Format& format, Games games) {
  if (encoding.empty() || usual_name(encoding) == kUtf8) return format.write(games);
  if (format.write_through == nullptr) return fail(tr("this format is always written in UTF-8"));
  return Encoder::open(encoding).and_then(
      [&](Encoder encoder) { return encoder.write(format.write_through, games); });
}

Result<Reading> read(std::string_view bytes, const ReadOptions& options) try {
  if (bytes.size() > kMaxBytes) {
    return fail(tr("the input has more than {limit} MiB, which is the limit",
                   "limit"_a = kMaxBytes >> 20U));
  }
  if (!is_gzip(bytes)) return read_unpacked(bytes, options);
  auto reading = gunzip(bytes, options).and_then([&](const std::string& unpacked) {
    return read_unpacked(unpacked, options);
  });
  if (reading) reading->was_compressed = true;
  return reading;
} catch (const std::bad_alloc&) {
  return fail(tr("there is too little memory to read it"));
}

}  // namespace stonelens::formats
