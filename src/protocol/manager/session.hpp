#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/engine.hpp"
#include "protocol/manager/channel.hpp"
#include "protocol/search_engine.hpp"

namespace stonelens::protocol {

/// Each has all that the one before it has.
enum class Dialect : std::uint8_t {
  Plain,
  Yixin,  ///< Can be stopped, and takes a number of threads.
  Rapfi,  ///< Takes passes, limits on nodes and depth or none at all, and gives lines and scores.
};

/// One run of an engine, on one board under one rule. A fault leaves it unfit for more.
class Session {
 public:
  Session(os::Process process, const RuleSet& rules)
      : channel_(std::move(process)), rules_(rules) {}
  Session(Channel channel, const RuleSet& rules, milliseconds overrun)
      : channel_(std::move(channel)), rules_(rules), overrun_(overrun) {}

  OrFault<void> open(const engine::Options& options, const std::stop_token& stop);
  /// Empties the board. False if the engine must be started anew for that.
  OrFault<bool> clear(const std::stop_token& stop);
  OrFault<void> forget(const std::stop_token& stop);
  /// If not, `clear` must come first.
  bool can_go_to(const Position& position) const;
  /// The list is that of `board_list`.
  OrFault<engine::Report> search(const Position& position, std::string_view list,
                                 const engine::Limits& limits, const std::stop_token& stop,
                                 const engine::Listener& listener);
  /// For an empty board. The stones of the reply, which are none for a swap.
  OrFault<std::vector<Point>> swap2(std::span<const Move> stones, const engine::Limits& limits,
                                    const std::stop_token& stop);
  void quit() { channel_.quit(); }
  void take_leave() { quit(); }  ///< Its former name.
  bool is_outlived_after_end(const std::stop_token& stop) {
    return channel_.is_outlived_after_end(stop);
  }

  const RuleSet& rules() const { return rules_; }
  Dialect dialect() const { return dialect_; }
  /// Empty unless the engine gave one.
  const std::string& name() const { return name_; }

 private:
  OrFault<void> greet(const std::stop_token& stop);
  std::string start_command() const;
  /// Sends commands that have no reply, and returns the last `ERROR` that they drew.
  OrFault<std::optional<std::string>> tell(std::string_view commands, const std::stop_token& stop);
  OrFault<void> wake(const std::stop_token& stop);
  void set(std::string_view key, std::int64_t value);
  /// Returns those that the engine will keep to.
  OrFault<engine::Limits> set_limits(engine::Limits limits, const std::stop_token& stop);
  std::string request_for(const Position& position, std::string_view list,
                          const engine::Limits& limits) const;
  std::optional<Point> reply_in(const Position& position) const;

  Channel channel_;
  RuleSet rules_;
  milliseconds overrun_ = kLongestOverrun;
  Dialect dialect_ = Dialect::Plain;
  std::string about_;
  std::string name_;
  std::map<std::string, std::int64_t, std::less<>> settings_;
  /// The engine's own board after its last move; empty while that has no stone.
  std::optional<Position> known_;
};

}  // namespace stonelens::protocol
