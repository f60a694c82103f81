#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace stonelens::app {

/// A function with a stack of its own, which runs only when asked to, and pauses in `yield`.
class Fiber {
 public:
  using Maker = std::function<std::unique_ptr<Fiber>(std::function<void()> body)>;

  virtual ~Fiber() = default;

  /// Goes on until the first `yield` after this time. Returns whether the function has ended.
  virtual bool run_until(std::chrono::steady_clock::time_point end) = 0;
};

}  // namespace stonelens::app
