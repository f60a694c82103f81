#pragma once

#include <cstdint>
#include <stop_token>
#include <thread>
#include <utility>
#include <vector>

#include "os/descriptor.hpp"

namespace stonelens::os {

/// While this lives, the first such signal requests a stop, and only a second ends the program.
class Interruption {
 public:
  enum class By : std::uint8_t {
    CtrlC,
    AnyRequestToEnd,  ///< Also `kill`, a logout or a closed terminal.
  };

  Interruption() : Interruption(By::CtrlC) {}
  explicit Interruption(By by);
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  Descriptor reader_;
  Descriptor writer_;
  std::vector<std::pair<int, void (*)(int)>> former_handlers_;
  std::jthread watcher_;
};

}  // namespace stonelens::os
