#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "protocol/detail.hpp"
#include "protocol/manager/channel.hpp"
#include "protocol/search_engine.hpp"

namespace stonelens::protocol {

/// The time between a request for a move, which has just been sent, and its reply.
class MoveWait {
 public:
  MoveWait(Channel& channel, const Position& position, const engine::Limits& limits, bool can_stop,
           milliseconds overrun = kLongestOverrun);

  /// The first move of the report is legal.
  OrFault<engine::Report> run(const std::stop_token& stop, const engine::Listener& listener);
  /// The stones of a reply to `SWAP2BOARD`, which are none for a swap. Each is on the board.
  OrFault<std::vector<Point>> run_swap2(const std::stop_token& stop);
  bool saw_blocks() const { return !details_.report().lines.empty(); }

 private:
  Clock::time_point deadline() const;
  OrFault<std::string> next_line(const std::stop_token& stop);
  void hear(std::string_view line);
  OrFault<engine::Report> judge(std::string_view reply) const;
  engine::Report timed(engine::Report report) const;

  Channel& channel_;
  const Position& position_;
  const engine::Limits& limits_;
  bool can_stop_;
  milliseconds overrun_;
  DetailReader details_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_heard_ = start_;
  std::optional<Clock::time_point> stopped_at_;
  /// The last line, if it was an error. A move may still come, as it can belong to another command.
  std::optional<std::string> error_;
};

}  // namespace stonelens::protocol
