#pragma once

#include <stop_token>
#include <string_view>

#include "base/result.hpp"
#include "base/translation.hpp"
#include "formats/converter.hpp"

/// Which encoding a text is in.
namespace stonelens::formats {

inline constexpr std::string_view kCancelled = msg("the reading was cancelled").english;
tl::unexpected<Problem> cancelled();

/// In the encoding that the user chose; else as UTF-8, if it is that; else in the one that uchardet
/// names. What the file declares is only compared with it. It fails if the chosen encoding does not
/// exist, or if it is stopped.
Result<DecodedText> decode(std::string_view bytes, std::string_view chosen = {},
                           std::string_view declared = {}, const std::stop_token& stop = {});

}  // namespace stonelens::formats
