#include "app/work/executor.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "app/environment.hpp"
#include "os/cores.hpp"

namespace stonelens::app {

constexpr std::chrono::milliseconds kFiberTurn(3);

Executor::~Executor() {
  while (make_fiber_ && work_for(kFiberTurn)) {
  }
  std::unique_lock lock(mutex_);
  is_closing_ = true;
  while (!has_threads_ && !waiting_.empty()) run(next_job(), lock);
  changed_.notify_all();
  lock.unlock();
  workers_.clear();
}

int Executor::cores() const {
  return has_threads_ ? os::core_count() : 1;
}

void Executor::post(Job job) {
  const std::scoped_lock lock(mutex_);
  const auto place = std::ranges::upper_bound(waiting_, job.priority, {}, &Job::priority);
  waiting_.insert(place, std::move(job));
  hire();
  changed_.notify_all();
}

/// There is always a free worker for a job that may run, so quick work never waits for long work.
void Executor::hire() {
  if (has_threads_ && !is_closing_ && workers_.size() == running_.size() &&
      next_job() != waiting_.end())
    workers_.emplace_back([this] { serve(); });
}

std::list<Executor::Job>::iterator Executor::next_job() {
  return std::ranges::find_if(waiting_, [&](const Job& job) {
    return job.stop.stop_requested() || std::ranges::none_of(running_, [&](const Job& other) {
             return (job.strand != nullptr && job.strand == other.strand) ||
                    (job.priority == Priority::Proof && other.priority == Priority::Proof);
           });
  });
}

void Executor::perform(Job& job) {
  try {
    if (!job.stop.stop_requested()) job.run();
  } catch (...) {
    send([failure = std::current_exception()] { std::rethrow_exception(failure); });
  }
  job.run = nullptr;
}

void Executor::run(std::list<Job>::iterator job, std::unique_lock<std::mutex>& lock) {
  running_.splice(running_.end(), waiting_, job);
  hire();
  lock.unlock();
  perform(*job);
  lock.lock();
  running_.erase(job);
  changed_.notify_all();
  wake_();
}

/// Only one fiber runs at a time, and never beside the owner, so this needs no lock.
bool Executor::work_for(std::chrono::milliseconds time) {
  const Clock::time_point end = Clock::now() + time;
  do {
    const auto under_way = running_.begin();
    for (auto job = next_job(); job != waiting_.end(); job = next_job())
      running_.splice(under_way, waiting_, job);
    if (running_.empty()) return false;
    Job& job = running_.front();
    if (!job.fiber) job.fiber = make_fiber_([this, &job] { perform(job); });
    if (job.fiber->run_until(std::min(end, Clock::now() + kFiberTurn))) {
      running_.pop_front();
      wake_();
    } else {
      running_.splice(running_.end(), running_, running_.begin());
    }
  } while (Clock::now() < end);
  return !running_.empty() || !waiting_.empty();
}

void Executor::serve() {
  std::unique_lock lock(mutex_);
  while (!is_closing_ || !waiting_.empty()) {
    if (const auto job = next_job(); job != waiting_.end()) {
      run(job, lock);
    } else {
      changed_.wait(lock);
    }
  }
}

void Executor::send(std::function<void()> delivery) {
  {
    const std::scoped_lock lock(mutex_);
    deliveries_.push_back(std::move(delivery));
    changed_.notify_all();
  }
  wake_();
  if (has_threads_ || make_fiber_ || !is_done_ || running_.front().priority != Priority::Endless)
    return;
  deliver();
  if (is_done_()) running_.front().stop.request_stop();
}

void Executor::deliver() {
  std::unique_lock lock(mutex_);
  const auto deliveries = std::exchange(deliveries_, {});
  lock.unlock();
  for (const auto& delivery : deliveries) delivery();
}

bool Executor::has_job(Priority priority) const {
  const auto counts = [&](const Job& job) { return job.priority <= priority; };
  return std::ranges::any_of(waiting_, counts) || std::ranges::any_of(running_, counts);
}

bool Executor::is_busy(Priority priority) const {
  const std::scoped_lock lock(mutex_);
  return has_job(priority) || !deliveries_.empty();
}

void Executor::run_until(Priority priority, const std::function<bool()>& is_done) {
  is_done_ = is_done;
  for (deliver(); !is_done(); deliver()) {
    std::unique_lock lock(mutex_);
    if (!deliveries_.empty()) continue;
    if (!has_job(priority)) break;
    if (has_threads_) {
      changed_.wait(lock);
    } else if (make_fiber_) {
      lock.unlock();
      work_for(kFiberTurn);
    } else {
      run(next_job(), lock);
    }
  }
  is_done_ = nullptr;
}

}  // namespace stonelens::app
