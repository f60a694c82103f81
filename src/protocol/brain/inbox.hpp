#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "protocol/wire.hpp"

namespace stonelens::protocol {

/// What a waiting line means for a search that was asked for before it.
enum class Urgency : std::uint8_t { None, Soon, Now };

struct InputLine {
  std::string line;
  Urgency urgency = Urgency::None;
  Clock::time_point arrival;
};

using Letter = InputLine;  ///< Its former name.

/// The manager's lines on their way from the thread that reads to the thread that obeys.
class Inbox {
 public:
  /// Waits while the inbox is full.
  void put(InputLine input);
  /// No more will come. After `END`, no search may answer.
  void close(bool by_end);

  /// Empty once it is closed and empty.
  std::optional<InputLine> take();
  bool has_end() const;
  /// Returns when the running search should stop, or when it is done.
  void await_interruption(const std::stop_token& done);

 private:
  bool is_full() const;
  Urgency urgency() const;

  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<InputLine> lines_;
  std::optional<Clock::time_point> closed_at_;
  bool has_end_ = false;
};

}  // namespace stonelens::protocol
