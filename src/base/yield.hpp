#pragma once

#include <stop_token>

/// A browser has no threads, so long work runs there on fibers, which must take turns.
namespace stonelens {

/// Set only while a fiber runs.
inline void (*yield_hook)() = nullptr;

/// Lets other work run if this has had its turn. Long work calls it every few milliseconds, but
/// never while it holds a lock or initializes a static.
inline void yield() {
  if (yield_hook != nullptr) yield_hook();
}

/// How long work looks for a stop, so that whatever can be stopped can also be paused.
inline bool should_stop(const std::stop_token& stop) {
  yield();
  return stop.stop_requested();
}

}  // namespace stonelens
