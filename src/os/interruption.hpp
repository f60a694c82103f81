#pragma once

#include <stop_token>
#include <thread>

namespace stonelens::os {

/// While this lives, the first Ctrl-C requests a stop, and only the second ends the program.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  void (*former_handler_)(int);
  std::jthread watcher_;
};

}  // namespace stonelens::os
