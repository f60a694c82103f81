// Without a futex, GCC 12.2's atomic waits test their value before they take their lock, and can so
// miss a notification for good. Latches and the end of a `stop_callback` wait that way. The linker
// sends their sleep here, to be cut short; they then test again.

#include <condition_variable>
#include <mutex>

#include <pthread.h>

namespace stonelens::os {

// NOLINTBEGIN(misc-use-internal-linkage)
int sleep_until_notified(pthread_cond_t* condition,
                         pthread_mutex_t* mutex) asm("__real_pthread_cond_wait");
int sleep_briefly(pthread_cond_t* condition,
                  pthread_mutex_t* mutex) asm("__wrap_pthread_cond_wait");
void wait_on(std::condition_variable& condition,
             std::unique_lock<std::mutex>& lock) asm(STONELENS_WAIT);
// NOLINTEND(misc-use-internal-linkage)

int sleep_briefly(pthread_cond_t* condition, pthread_mutex_t* mutex) {
  constexpr timespec kPause = {.tv_nsec = 5'000'000};
  ::pthread_cond_timedwait_relative_np(condition, mutex, &kPause);
  return 0;
}

/// A `condition_variable` has no such fault, so idle threads still sleep for good.
void wait_on(std::condition_variable& condition, std::unique_lock<std::mutex>& lock) {
  sleep_until_notified(condition.native_handle(), lock.mutex()->native_handle());
}

}  // namespace stonelens::os
