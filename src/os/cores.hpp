#pragma once

#include <algorithm>
#include <thread>

namespace stonelens::os {

inline int core_count() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace stonelens::os
