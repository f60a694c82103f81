#include "base/zeroed_memory.hpp"

#include <cstdlib>

namespace stonelens {

void* allocate_zeroed(std::size_t bytes) {
  void* memory = std::malloc(bytes);
  if (memory != nullptr) fill_with_zeros(memory, bytes);
  return memory;
}

}  // namespace stonelens
