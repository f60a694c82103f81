#include "formats/formats.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/diagram/diagram.hpp"
#include "formats/encoding.hpp"
#include "formats/gzip.hpp"
#include "formats/input.hpp"
#include "formats/limits.hpp"
#include "formats/move_list.hpp"
#include "formats/piskvork/openings.hpp"
#include "formats/piskvork/psq.hpp"
#include "formats/piskvork/rec.hpp"
#include "formats/renlib/lib.hpp"
#include "formats/renlib/pos.hpp"
#include "formats/rif/rif.hpp"
#include "formats/sav.hpp"
#include "formats/sgf/sgf.hpp"

namespace stonelens::formats {
namespace {

struct Registration {
  const Format* format;
  /// The first that recognizes an input reads it, so those with a clear signature are asked first.
  int turn;
};

/// As menus list them, and as they claim an extension.
constexpr auto kRegistry = std::to_array<Registration>({
    {&sgf::kFormat, 5},
    {&kMoveListFormat, 10},
    {&diagram::kFormat, 6},
    {&kPsqFormat, 3},
    {&renlib::kFormat, 1},
    {&kPosFormat, 2},
    {&kRecFormat, 8},
    {&kSavFormat, 7},
    {&rif::kFormat, 4},
    {&kOpeningsFormat, 9},
});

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
  if (trimmed(start).empty()) return fail("there is nothing to read; it is empty");
  for (const std::string_view archive : {"PK\x03\x04", "Rar!\x1A", "7z\xBC\xAF"}) {
    if (bytes.starts_with(archive))
      return fail("this is an archive; unpack it, and open a file from it");
  }
  std::vector<std::string> titles;
  titles.reserve(kFormats.size());
  for (const Format* format : kFormats) titles.emplace_back(format->title);
  const std::string known = fmt::format("the formats that can be read are {}", listed(titles));
  if (start.find('\0') != std::string_view::npos) {
    return fail("this is binary data of an unknown kind; " + known);
  }
  const std::string_view text = trimmed(start);
  return fail(fmt::format("{} is not the start of a game; {}", excerpt(text), known),
              place_in(start, text.data() - start.data()));
}

Result<const Format*> detect(std::string_view bytes, const ReadOptions& options) {
  const std::string_view start = bytes.substr(0, kDetectionBytes);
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
  return sgf::kFormat;
}

Result<Reading> read(std::string_view bytes, const ReadOptions& options) {
  if (bytes.size() > kMaxBytes) {
    return fail(
        fmt::format("the input has more than {} MiB, which is the limit", kMaxBytes >> 20U));
  }
  if (!is_gzip(bytes)) return read_unpacked(bytes, options);
  auto reading = gunzip(bytes, options).and_then([&](const std::string& unpacked) {
    return read_unpacked(unpacked, options);
  });
  if (reading) reading->was_compressed = true;
  return reading;
}

}  // namespace stonelens::formats
