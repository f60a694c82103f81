#include "platform/web/fiber.hpp"

#include <array>
#include <cstddef>

#include <emscripten/fiber.h>

#include "base/yield.hpp"

namespace stonelens::platform {
namespace {

using Clock = std::chrono::steady_clock;

class AsyncifyFiber final : public app::Fiber {
 public:
  explicit AsyncifyFiber(std::function<void()> body) : body_(std::move(body)) {
    emscripten_fiber_init(&own_, enter, this, stack_.data(), stack_.size(), own_locals_.data(),
                          own_locals_.size());
  }

  bool run_until(Clock::time_point end) override {
    end_ = end;
    running = this;
    yield_hook = [] {
      if (Clock::now() >= running->end_) running->leave();
    };
    emscripten_fiber_init_from_current_context(&caller_, caller_locals_.data(),
                                               caller_locals_.size());
    emscripten_fiber_swap(&caller_, &own_);
    yield_hook = nullptr;
    return has_ended_;
  }

 private:
  static void enter(void* self) {
    auto& fiber = *static_cast<AsyncifyFiber*>(self);
    fiber.body_();
    fiber.has_ended_ = true;
    fiber.leave();
  }

  void leave() { emscripten_fiber_swap(&own_, &caller_); }

  static inline AsyncifyFiber* running = nullptr;

  std::function<void()> body_;
  Clock::time_point end_;
  bool has_ended_ = false;
  emscripten_fiber_t own_{};
  emscripten_fiber_t caller_{};
  // The engine's deepest searches need 4 MB. None of this is touched before it is used.
  alignas(16) std::array<std::byte, 4U << 20U> stack_;
  // Where a paused stack's frames are put away.
  alignas(16) std::array<std::byte, 1U << 20U> own_locals_;
  alignas(16) std::array<std::byte, 1U << 14U> caller_locals_;
};

}  // namespace

std::unique_ptr<app::Fiber> make_fiber(std::function<void()> body) {
  return std::make_unique<AsyncifyFiber>(std::move(body));
}

}  // namespace stonelens::platform
