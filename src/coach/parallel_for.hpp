#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <iterator>
#include <stop_token>
#include <thread>
#include <vector>

#include "base/yield.hpp"

namespace stonelens::coach {

/// Calls `task(worker, index)` for each index below the count, until a stop. The first worker runs
/// on the calling thread and each other on its own, so one worker starts no thread.
template <class Workers, class Task>
void parallel_for(std::size_t count, Workers& workers, const std::stop_token& stop, Task task) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t worker) {
    for (std::size_t i = next++; i < count && !should_stop(stop); i = next++)
      task(workers[worker], i);
  };
  std::vector<std::jthread> threads;
  for (std::size_t worker = 1; worker < std::min(std::size(workers), count); ++worker)
    threads.emplace_back(work, worker);
  if (!std::empty(workers)) work(0);
}

}  // namespace stonelens::coach
