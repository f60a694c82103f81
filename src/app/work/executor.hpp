#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include "app/work/fiber.hpp"

namespace stonelens::app {

/// Most urgent first.
enum class Priority : std::uint8_t {
  Quick,    ///< Usually done in milliseconds: what the panels wait for, and what keeps work safe.
  Long,     ///< Ends by itself: a review, a match.
  Proof,    ///< The solver's searches. They run one at a time, so one memory cap holds for all.
  Endless,  ///< Goes on until it is stopped.
};

/// Runs all of the background work, and hands its results back to the thread that owns it.
class Executor {
 public:
  struct Job {
    Priority priority = Priority::Quick;
    /// Jobs of one strand run one after another, in the order of posting.
    const void* strand = nullptr;
    /// A job that is stopped before its turn never runs.
    std::stop_source stop;
    std::function<void()> run;
    std::unique_ptr<Fiber> fiber;
  };

  /// Without threads, `run_until` does the work, or with fibers `work_for`. `wake` is called on any
  /// thread when a job has ended or has sent something.
  Executor(bool has_threads, std::function<void()> wake, Fiber::Maker make_fiber = {})
      : has_threads_(has_threads), wake_(std::move(wake)), make_fiber_(std::move(make_fiber)) {}
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  /// Finishes the jobs that are not stopped, and delivers nothing.
  ~Executor();

  void post(Job job);
  /// Drops the value on a worker, since freeing a tree or ending a program takes time.
  template <class T>
  void dispose(T value) {
    post({.strand = this, .run = [held = std::make_shared<T>(std::move(value))] {}});
  }

  /// From a job: has the owner call this in its next `deliver`.
  void send(std::function<void()> delivery);
  void deliver();

  /// Whether a job of this priority or a more urgent one is waiting or running, or anything is
  /// yet to be delivered.
  bool is_busy(Priority priority) const;
  /// Delivers until `is_done`, or until no such job is left. Without threads it runs the jobs
  /// itself, by priority, and stops an endless one as soon as `is_done`.
  void run_until(Priority priority, const std::function<bool()>& is_done = [] { return false; });

  /// With fibers: lets the jobs take turns for about this long, those that have just come first.
  /// Returns whether any is left.
  bool work_for(std::chrono::milliseconds time);

  bool has_threads() const { return has_threads_; }
  /// How many threads a job should use at most.
  int cores() const;

 private:
  std::list<Job>::iterator next_job();
  void run(std::list<Job>::iterator job, std::unique_lock<std::mutex>& lock);
  void perform(Job& job);
  bool has_job(Priority priority) const;
  void hire();
  void serve();

  const bool has_threads_;
  const std::function<void()> wake_;
  const Fiber::Maker make_fiber_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Job> waiting_;
  std::list<Job> running_;
  std::vector<std::function<void()>> deliveries_;
  std::function<bool()> is_done_;
  bool is_closing_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace stonelens::app
