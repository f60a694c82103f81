#pragma once

#include <cstddef>

namespace stonelens {

/// As `std::calloc`, for a block so large that clearing it at once would be felt.
void* allocate_zeroed(std::size_t bytes);

/// Yields as it goes.
void fill_with_zeros(void* memory, std::size_t bytes);

}  // namespace stonelens
