#pragma once

#include <stop_token>
#include <string_view>

#include "base/result.hpp"
#include "formats/converter.hpp"

/// Which encoding a text is in.
namespace stonelens::formats {

inline constexpr std::string_view kCancelled = "the reading was cancelled";

/// Believes, in this order: the user's choice, a byte-order mark, valid UTF-8, what the file
/// declares, and statistics. It fails if the chosen encoding does not exist, or if it is stopped.
Result<DecodedText> decode(std::string_view bytes, std::string_view chosen = {},
                           std::string_view declared = {}, const std::stop_token& stop = {});

}  // namespace stonelens::formats
