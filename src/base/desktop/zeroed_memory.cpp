#include "base/zeroed_memory.hpp"

#include <cstdlib>

namespace stonelens {

// The system supplies the zeros, page by page as they are touched.
void* allocate_zeroed(std::size_t bytes) {
  return std::calloc(bytes, 1);
}

}  // namespace stonelens
