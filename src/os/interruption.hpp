#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>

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
  struct Watch;

  std::stop_source source_;
  std::unique_ptr<Watch> watch_;
};

}  // namespace stonelens::os
