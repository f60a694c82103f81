#pragma once

#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace stonelens::formats {

bool is_gzip(std::string_view bytes);
/// Fails once the result passes `kMaxBytes`.
Result<std::string> gunzip(std::string_view bytes, const ReadOptions& options);

}  // namespace stonelens::formats
