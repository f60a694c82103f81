#include "platform/desktop/habits.hpp"

#include <malloc.h>

namespace stonelens::platform {
namespace {

/// Searches move from worker to worker, and glibc would keep each worker's largest for good.
void return_freed_memory() {
#ifdef M_ARENA_MAX
  constexpr int kLargeBlock = 1 << 20;
  mallopt(M_ARENA_MAX, 2);
  mallopt(M_MMAP_THRESHOLD, kLargeBlock);
#endif
}

}  // namespace

const Habits kHabits = {.places_windows = true, .tune_allocator = return_freed_memory};

}  // namespace stonelens::platform
