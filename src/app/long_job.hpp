#pragma once

#include <memory>
#include <optional>

#include "app/job.hpp"
#include "solver/budget.hpp"

namespace stonelens::app {

/// A job that the user starts and stops, with its progress and its last result.
template <class T>
class LongJob {
 public:
  /// `work` takes a stop token and the progress to keep up.
  template <class Work>
  void start(Work work, std::function<void()> wake) {
    result_.reset();
    progress_ = std::make_shared<solver::Progress>();
    job_.start([run = std::move(work),
                progress = progress_](const std::stop_token& stop) { return run(stop, *progress); },
               std::move(wake));
  }

  void stop() { job_.stop(); }

  void clear() {
    job_.cancel();
    result_.reset();
  }

  /// Returns whether the job has just ended.
  bool collect(std::chrono::milliseconds patience = {}) {
    auto done = job_.take(patience);
    if (!done) return false;
    result_ = std::move(done);
    return true;
  }

  bool is_running() const { return job_.is_running(); }
  const solver::Progress& progress() const { return *progress_; }
  const std::optional<T>& result() const { return result_; }

 private:
  std::optional<T> result_;
  std::shared_ptr<solver::Progress> progress_ = std::make_shared<solver::Progress>();
  Job<T> job_;
};

}  // namespace stonelens::app
