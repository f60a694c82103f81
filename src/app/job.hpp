#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

namespace stonelens::app {

/// Work on another thread. Only the latest start can deliver, so a stale result is never seen, and
/// nothing but the destructor waits for abandoned work.
template <class T>
class Job {
 public:
  using Work = std::function<T(const std::stop_token&)>;

  void start(Work work, std::function<void()> wake) {
    cancel();
    std::packaged_task<T(const std::stop_token&)> task(std::move(work));
    std::future<T> result = task.get_future();
    auto body = [run = std::move(task),
                 done = std::move(wake)](const std::stop_token& stop) mutable {
      run(stop);
      done();
    };
    current_ = {std::move(result), std::jthread(std::move(body))};
  }

  void cancel() {
    if (is_running()) {
      current_.thread.request_stop();
      abandoned_.push_back(std::exchange(current_, {}));
    }
    std::erase_if(abandoned_, [](const Run& run) { return run.is_done({}); });
  }

  /// Asks the work to finish early, and still takes what it has.
  void stop() { current_.thread.request_stop(); }

  /// True from the start until the result is taken.
  bool is_running() const { return current_.result.valid(); }

  void wait() const {
    if (is_running()) current_.result.wait();
  }

  std::optional<T> take(std::chrono::milliseconds patience = {}) {
    if (!is_running() || !current_.is_done(patience)) return std::nullopt;
    return std::exchange(current_, {}).result.get();
  }

 private:
  struct Run {
    std::future<T> result;
    std::jthread thread;

    bool is_done(std::chrono::milliseconds patience) const {
      return result.wait_for(patience) == std::future_status::ready;
    }
  };

  Run current_;
  std::vector<Run> abandoned_;
};

/// Most work takes a few milliseconds, so waiting this long spares the panels a blank frame.
inline constexpr std::chrono::milliseconds kBlink(12);
/// Long enough for any background work that a caller has chosen to wait for.
inline constexpr std::chrono::milliseconds kUntilDone = std::chrono::hours(1);

}  // namespace stonelens::app
