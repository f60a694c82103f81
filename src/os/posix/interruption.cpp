#include "os/interruption.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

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

Interruption::Interruption(By by) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) return;
  reader_ = Descriptor(ends[0]);
  writer_ = Descriptor(ends[1]);
  signal_pipe = writer_.number();
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    if (number != SIGINT && by == By::CtrlC) break;
    former_handlers_.emplace_back(number, std::signal(number, note_signal));
    // As under nohup.
    if (number == SIGHUP && former_handlers_.back().second == SIG_IGN) std::signal(number, SIG_IGN);
  }
  watcher_ = std::jthread([this] {
    char byte = 0;
    if (::read(reader_.number(), &byte, 1) == 1) source_.request_stop();
  });
}

Interruption::~Interruption() {
  for (const auto& [number, handler] : former_handlers_) std::signal(number, handler);
  // The watcher reads the end of the pipe.
  writer_ = Descriptor();
}

}  // namespace stonelens::os
