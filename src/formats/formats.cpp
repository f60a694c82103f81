#include "formats/formats.hpp"

#include <array>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/encoding.hpp"
#include "formats/move_list.hpp"
#include "formats/sgf/sgf.hpp"
#include "formats/text_input.hpp"

namespace stonelens::formats {
namespace {

/// The first that recognizes an input reads it, so those with a clear signature come first.
constexpr std::array kFormats = {&sgf::kFormat, &kMoveListFormat};

/// Room for a long preamble, such as the mail that a game was sent in.
constexpr std::size_t kDetectionBytes = 1U << 16U;

tl::unexpected<Problem> unknown_format(std::string_view start) {
  if (trimmed(start).empty()) return fail("there is nothing to read; it is empty");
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
  for (const Format* format : kFormats) {
    if (format->recognizes(format->is_text ? decoded->text() : start)) return format;
  }
  for (const Format* format : kFormats) {
    const bool named_so = lowercase(options.file_name).ends_with(format->extension);
    if (named_so && !trimmed(decoded->text()).empty()) return format;
  }
  return unknown_format(decoded->text());
}

}  // namespace

std::span<const Format* const> all_formats() {
  return kFormats;
}

const Format& save_format() {
  return sgf::kFormat;
}

Result<Reading> read(std::string_view bytes, const ReadOptions& options) {
  const auto format = detect(bytes, options);
  if (!format) return fail(format.error());
  auto reading = (*format)->read(bytes, options);
  if (!reading) return reading;
  reading->format = *format;
  if (options.progress != nullptr) *options.progress = 1;
  return reading;
}

}  // namespace stonelens::formats
