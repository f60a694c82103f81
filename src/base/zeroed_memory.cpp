#include "base/zeroed_memory.hpp"

#include <algorithm>
#include <cstring>

#include "base/yield.hpp"

namespace stonelens {

void fill_with_zeros(void* memory, std::size_t bytes) {
  constexpr std::size_t kPiece = 1U << 20U;
  for (std::size_t at = 0; at < bytes; at += kPiece) {
    std::memset(static_cast<std::byte*>(memory) + at, 0, std::min(kPiece, bytes - at));
    yield();
  }
}

}  // namespace stonelens
