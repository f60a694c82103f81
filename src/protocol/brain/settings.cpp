#include "protocol/brain/settings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::protocol {
namespace {

constexpr std::int64_t kMegabyte = 1 << 20;
/// What the program needs beside its table, and what each further thread adds.
constexpr std::int64_t kFixedMemory = 12 * kMegabyte;
constexpr std::int64_t kThreadMemory = 2 * kMegabyte;
constexpr std::int64_t kLeastTable = kMegabyte;
constexpr std::int64_t kUsualTable = 128 * kMegabyte;
constexpr std::int64_t kDeepest = 1'000;

/// For a manager that sets no limit of any kind.
constexpr milliseconds kUsualTurn{5'000};
constexpr milliseconds kLeastReserve{2};
constexpr milliseconds kMostReserve{150};
/// Left on the game's clock for the pipes, however long the game.
constexpr milliseconds kGameReserve{100};
/// A move usually gets one part in so many of the game's time, and never more than one in so many.
constexpr int kUsualShare = 30;
constexpr int kLargestShare = 8;

std::optional<std::int64_t> positive(std::optional<std::int64_t> value) {
  return value > 0 ? value : std::nullopt;
}

milliseconds as_time(std::int64_t value) {
  return milliseconds(std::clamp<std::int64_t>(value, 0, kUnlimitedTime));
}

milliseconds less_reserve(milliseconds time) {
  return std::max(time - std::min(kLeastReserve + (time / 100), kMostReserve), milliseconds{});
}

}  // namespace

void Settings::read(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, Value Settings::*>, 11> kKeys = {
      {{"timeout_turn", &Settings::timeout_turn_},
       {"timeout_match", &Settings::timeout_match_},
       {"time_left", &Settings::time_left_},
       {"time_increment", &Settings::time_increment_},
       {"max_memory", &Settings::max_memory_},
       {"rule", &Settings::rule_},
       {"max_depth", &Settings::max_depth_},
       {"max_node", &Settings::max_node_},
       {"hash_size", &Settings::hash_size_},
       {"thread_num", &Settings::thread_num_},
       {"show_detail", &Settings::show_detail_}}};
  const Words words = split_first(text);
  const Value value = parse_integer<std::int64_t>(words.rest);
  if (!value) return;
  for (const auto& [key, member] : kKeys) {
    if (key == words.first) this->*member = value;
  }
  if (words.first == "time_left") has_moved_since_time_left_ = false;
}

void Settings::start_game() {
  spent_ = {};
  if (has_moved_since_time_left_) time_left_.reset();
}

void Settings::spend(milliseconds time) {
  spent_ += time;
  has_moved_since_time_left_ = true;
  if (time_left_ > 0 && time_left_ < kUnlimitedTime) *time_left_ -= time.count();
}

Result<Rule> Settings::rule() const {
  if (const auto rule = rule_with_code(rule_.value_or(0))) return *rule;
  return fail(fmt::format("rule {} is not supported; use 0, 1, 4, 8 or 9", *rule_));
}

Result<engine::Options> Settings::options() const {
  std::int64_t threads = std::clamp<std::int64_t>(thread_num_.value_or(1), 1, kMostThreads);
  std::int64_t table = kUsualTable;
  if (const Value kilobytes = positive(hash_size_))
    table = std::max(std::min<std::int64_t>(*kilobytes, 1 << kMostHashBits) * 1'024, kLeastTable);
  if (const Value most = positive(max_memory_)) {
    const std::int64_t spare = *most - kFixedMemory - kLeastTable;
    if (spare < 0) {
      return fail(fmt::format("max_memory {} is too little; {} bytes are needed", *most,
                              kFixedMemory + kLeastTable));
    }
    threads = std::min(threads, 1 + (spare / 2 / kThreadMemory));
    table = std::min(table, kLeastTable + spare - ((threads - 1) * kThreadMemory));
  }
  return engine::Options{.threads = static_cast<int>(threads),
                         .memory = static_cast<std::size_t>(table)};
}

std::optional<milliseconds> Settings::game_time() const {
  if (time_left_ >= kUnlimitedTime) return std::nullopt;
  if (time_left_) return as_time(*time_left_);
  if (timeout_match_ > 0) return as_time(*timeout_match_ - spent_.count());
  return std::nullopt;
}

engine::Limits Settings::limits(Purpose purpose) const {
  engine::Limits limits{.hurry_when_forced = purpose == Purpose::Play};
  if (const Value nodes = positive(max_node_)) limits.nodes = *nodes;
  if (const Value depth = positive(max_depth_))
    limits.depth = static_cast<int>(std::min(*depth, kDeepest));
  // In play a turn of 0 means at once. For analysis, as in Rapfi, it means no limit of its own.
  const Value turn = purpose == Purpose::Play ? timeout_turn_ : positive(timeout_turn_);
  const bool is_open_ended = !turn && timeout_turn_ && !positive(timeout_match_);
  if (is_open_ended) return limits;

  if (turn) limits.time = less_reserve(as_time(*turn));
  if (const auto game = game_time()) {
    const milliseconds left = std::max(*game - kGameReserve, milliseconds{});
    const milliseconds gain = std::min(as_time(time_increment_.value_or(0)), left) / 2;
    const milliseconds most = (left / kLargestShare) + gain;
    const milliseconds usual = (left / kUsualShare) + gain;
    limits.time = std::min(limits.time.value_or(most), most);
    if (usual < limits.time) limits.usual_time = usual;
  }
  if (!limits.time && !limits.nodes && !limits.depth) limits.time = kUsualTurn;
  return limits;
}

}  // namespace stonelens::protocol
