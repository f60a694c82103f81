#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "base/result.hpp"

namespace stonelens::os {

/// Fills some of a buffer, and returns how much. None is the end.
using ReadSome = std::function<Result<std::size_t>(std::span<char>)>;

/// All the bytes of a source. Its `known_size` is 0 if it has none.
Result<std::string> gather(std::uint64_t known_size, std::size_t max_bytes,
                           const ReadSome& read_some);

}  // namespace stonelens::os
