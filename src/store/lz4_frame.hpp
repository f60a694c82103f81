#pragma once

#include <cstddef>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace stonelens::store {

bool is_lz4(std::string_view bytes);
/// Several frames may follow one another.
Result<std::string> unpack_lz4(std::string_view bytes, std::size_t most_bytes,
                               const std::stop_token& stop = {});

}  // namespace stonelens::store
