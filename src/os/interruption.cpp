#include "os/interruption.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace stonelens::os {
namespace {

constexpr std::chrono::milliseconds kGlance{50};

// A signal handler may do little more than set this.
std::atomic<bool> interrupted = false;

void note_signal(int number) {
  interrupted = true;
  std::signal(number, SIG_DFL);
}

}  // namespace

Interruption::Interruption() {
  interrupted = false;
  former_handler_ = std::signal(SIGINT, note_signal);
  watcher_ = std::jthread([this](const std::stop_token& done) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!done.stop_requested()) {
      if (pause.wait_for(lock, done, kGlance, [] { return interrupted.load(); })) {
        source_.request_stop();
        return;
      }
    }
  });
}

Interruption::~Interruption() {
  std::signal(SIGINT, former_handler_);
}

}  // namespace stonelens::os
