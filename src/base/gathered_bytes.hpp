#pragma once

#include <cstddef>
#include <new>
#include <optional>
#include <string>
#include <string_view>

namespace stonelens {

/// Gathers a stream of unknown length. When memory runs out it goes on counting, so that a stream
/// that is too long can be refused for its length.
struct GatheredBytes {
  /// Empty once memory has run out.
  std::optional<std::string> bytes = std::string();
  std::size_t count = 0;

  void add(std::string_view more) try {
    count += more.size();
    if (bytes) bytes->append(more);
  } catch (const std::bad_alloc&) {
    bytes.reset();
  }
};

}  // namespace stonelens
