#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/engine.hpp"
#include "protocol/wire.hpp"

namespace stonelens::protocol {

inline constexpr int kMostThreads = 64;
/// The largest table has 2 to this power of kilobytes.
inline constexpr int kMostHashBits = 22;

enum class Purpose : std::uint8_t { Play, Analysis };

/// What the manager has said by `INFO`, and the limits that follow from it.
class Settings {
 public:
  /// Takes what follows `INFO`. Unknown keys and values that are no numbers are ignored.
  void read(std::string_view text);
  void start_game();
  /// Runs the game's clock, for a manager that does not send `time_left`.
  void spend(milliseconds time);

  Result<Rule> rule() const;
  Result<engine::Options> options() const;
  engine::Limits limits(Purpose purpose) const;

  bool shows_best_move() const { return (show_detail_.value_or(0) & 1) != 0; }
  bool shows_blocks() const { return (show_detail_.value_or(0) & 2) != 0; }

 private:
  using Value = std::optional<std::int64_t>;

  std::optional<milliseconds> game_time() const;

  Value timeout_turn_;
  Value timeout_match_;
  Value time_left_;
  Value time_increment_;
  Value max_memory_;
  Value rule_;
  Value max_depth_;
  Value max_node_;
  Value hash_size_;
  Value thread_num_;
  Value show_detail_;
  milliseconds spent_{};
  bool has_moved_since_time_left_ = false;
};

}  // namespace stonelens::protocol
