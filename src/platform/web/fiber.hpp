#pragma once

#include "app/work/fiber.hpp"

namespace stonelens::platform {

/// Running one unwinds the caller's stack too, so the call from the page that leads to it must not
/// count on a result.
std::unique_ptr<app::Fiber> make_fiber(std::function<void()> body);

}  // namespace stonelens::platform
