#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "os/process.hpp"
#include "protocol/fault.hpp"
#include "protocol/transcript.hpp"
#include "protocol/wire.hpp"

namespace stonelens::protocol {

/// Lines to and from an engine, in bounded time and memory whatever it does.
class Channel {
 public:
  /// Only a bot has a transcript.
  explicit Channel(os::Process process, Transcript* transcript = nullptr)
      : process_(std::move(process)), transcript_(transcript) {}

  bool is_bot() const { return transcript_ != nullptr; }

  /// Lines are separated by "\n".
  void send(std::string_view lines);
  /// Empty if the deadline came first. It fails on a stop, and if the engine ends or floods.
  OrFault<std::optional<std::string>> receive(Clock::time_point deadline,
                                              const std::stop_token& stop = {});
  /// Drops what the engine said unasked, and counts its output anew.
  void begin_exchange();
  double seconds_waited() const;
  /// For a reply that has not come: a flood, or else a silence with this message.
  tl::unexpected<Fault> overdue(const std::string& message) const;
  /// The same, with the usual message for a command such as `START`.
  tl::unexpected<Fault> silence(std::string_view request) const;
  /// Sends `END`, and waits a moment so that the engine can save its files.
  void quit();
  void take_leave() { quit(); }  ///< Its former name.
  /// Sends `END`, and tells whether processes that it started stay when it has gone.
  bool is_outlived_after_end(const std::stop_token& stop);

 private:
  std::optional<std::string> read(milliseconds patience);
  void hear(const std::string& line);
  tl::unexpected<Fault> crash() const;
  tl::unexpected<Fault> flood() const;

  os::Process process_;
  Transcript* transcript_;
  LineCutter cutter_;
  std::string bytes_;
  std::size_t bytes_used_ = 0;
  Clock::time_point exchange_start_ = Clock::now();
  std::size_t exchange_bytes_ = 0;
  std::size_t error_bytes_ = 0;  ///< Those of them that were standard error, for a bot.
  std::string last_remark_;      ///< The last line of this exchange that was no routine.
  bool has_spoken_ = false;
};

}  // namespace stonelens::protocol
