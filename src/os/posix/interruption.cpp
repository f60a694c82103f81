#include "os/interruption.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <thread>
#include <utility>
#include <vector>

#include <unistd.h>

#include "os/posix/system.hpp"

namespace stonelens::os {
namespace {

// A signal handler may do little more than write to a pipe.
std::atomic<int> signal_pipe = -1;

void note_signal(int number) {
  const int former_errno = errno;
  std::signal(number, SIG_DFL);
  [[maybe_unused]] const auto written = ::write(signal_pipe, "!", 1);
  errno = former_errno;
}

}  // namespace

struct Interruption::Watch {
  Descriptor reader;
  Descriptor writer;
  std::vector<std::pair<int, void (*)(int)>> former_handlers;
  std::jthread watcher;
};

Interruption::Interruption(By by) : watch_(std::make_unique<Watch>()) {
  std::array<int, 2> ends{};
  if (!open_pipe(ends)) return;
  watch_->reader = Descriptor(ends[0]);
  watch_->writer = Descriptor(ends[1]);
  signal_pipe = watch_->writer.number();
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (number != SIGINT && by == By::CtrlC) break;
    watch_->former_handlers.emplace_back(number, std::signal(number, note_signal));
    // As under nohup.
    if (number == SIGHUP && watch_->former_handlers.back().second == SIG_IGN)
      std::signal(number, SIG_IGN);
  }
  watch_->watcher = std::jthread([this] {
    char byte = 0;
    if (::read(watch_->reader.number(), &byte, 1) == 1) source_.request_stop();
  });
}

Interruption::~Interruption() {
  for (const auto& [number, handler] : watch_->former_handlers) std::signal(number, handler);
  // The watcher reads the end of the pipe.
  watch_->writer = Descriptor();
}

}  // namespace stonelens::os
