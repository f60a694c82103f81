#include "protocol/manager/session.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "protocol/manager/move_wait.hpp"
#include "rules/fouls.hpp"
#include "rules/run.hpp"

namespace stonelens::protocol {
namespace {

using enum Fault::Kind;

/// Enough to load a neural network.
constexpr milliseconds kStartPatience{10'000};
/// For a command that an engine may ignore, or for what may follow an `ERROR`.
constexpr milliseconds kShortPatience{1'000};
constexpr milliseconds kWakeInterval{20};
/// For an engine that cannot search until it is stopped.
constexpr milliseconds kUsualTime{2'000};
/// What Gomocup's judge allows, so every engine can live with it.
constexpr std::int64_t kUsualMemory = 350 << 20;
/// No value of `max_depth` means no limit to Rapfi; this is its default.
constexpr int kDeepestAsked = 99;

std::string name_in(std::string_view about) {
  constexpr std::string_view kKey = "name=";
  const std::size_t key = lowercase(about).find(kKey);
  if (key == std::string::npos) return {};
  std::string_view name = about.substr(key + kKey.size());
  const bool is_quoted = name.starts_with('"');
  name.remove_prefix(is_quoted ? 1 : 0);
  return printable(name.substr(0, name.find(is_quoted ? '"' : ',')));
}

/// Rapfi 0.43 crashes if it is to report on such a position.
bool must_block_on_forbidden_point(const Position& position) {
  if (!position.rules.has_fouls() || position.turn != Side::Black) return false;
  for (const Point point : position.board.find(Cell::Empty)) {
    for (const Direction direction : kDirections) {
      const Run run = run_through(position.board, point, Side::White, direction);
      if (run.length() >= kFive && foul_at(position, point)) return true;
    }
  }
  return false;
}

}  // namespace

OrFault<void> Session::open(const engine::Options& options, const std::stop_token& stop) {
  if (auto greeted = greet(stop); !greeted) return greeted;
  if (rules_.connect != kFive) {
    set("connect", rules_.connect);
  } else if (const auto told = tell("YXSHOWINFO", stop); !told) {
    return tl::unexpected(told.error());
  }
  const bool is_known = name_.starts_with("Rapfi") || name_ == "Stonelens";
  if (dialect_ == Dialect::Yixin && is_known) dialect_ = Dialect::Rapfi;

  const int code = bot_rule_code(rules_).value();
  const auto refusal = tell(fmt::format("INFO rule {}", code), stop);
  if (!refusal) return tl::unexpected(refusal.error());
  // Freestyle is what an engine plays if it knows of no rules.
  if (*refusal && rule_with_code(code) != Rule::Freestyle)
    return fault(Refusal, tr("the engine \"{engine}\" does not play {rule}: {reply}",
                             "engine"_a = kEngineName, "rule"_a = traits(rules_.rule).name,
                             "reply"_a = **refusal));

  const auto memory = static_cast<std::int64_t>(options.memory);
  set("timeout_match", 0);
  set("max_memory", kUsualMemory + (dialect_ == Dialect::Plain ? 0 : memory));
  if (dialect_ != Dialect::Plain) {
    set("hash_size", std::max<std::int64_t>(memory / 1'024, 1'024));
    set("thread_num", options.threads);
  }
  return tell("INFO game_type 1", stop).map([](const auto&) {});
}

OrFault<void> Session::greet(const std::stop_token& stop) {
  channel_.send("ABOUT\n" + start_command());
  auto deadline = Clock::now() + kStartPatience;
  std::optional<std::string> refusal;
  while (true) {
    const auto line = channel_.receive(deadline, stop);
    if (!line && (!refusal || line.error().kind == Stop)) return tl::unexpected(line.error());
    if (!line || !*line) break;
    const auto [word, rest] = split_first(**line);
    if (word == "ok") return {};
    if (word == "error" || (word == "unknown" && rules_.size.width != rules_.size.height)) {
      refusal = printable(**line);
      // Until ABOUT has its answer, this may be that one.
      if (!about_.empty()) break;
      deadline = std::min(deadline, Clock::now() + kShortPatience);
    } else if (word != "message" && word != "debug" && !name_in(**line).empty()) {
      about_ = **line;
      name_ = name_in(about_);
    }
  }
  if (!refusal) return channel_.silence("START");
  return fault(Refusal, tr("the engine \"{engine}\" does not play on {width}x{height}: {reply}",
                           "engine"_a = kEngineName, "width"_a = rules_.size.width,
                           "height"_a = rules_.size.height, "reply"_a = *refusal));
}

std::string Session::start_command() const {
  const auto [width, height] = rules_.size;
  return width == height ? fmt::format("START {}", width)
                         : fmt::format("RECTSTART {},{}", width, height);
}

OrFault<std::optional<std::string>> Session::tell(std::string_view commands,
                                                  const std::stop_token& stop) {
  // The reply to one more command shows that the engine is through with these.
  channel_.begin_exchange();
  channel_.send(fmt::format("{}\n{}", commands, about_.empty() ? start_command() : "ABOUT"));
  const auto deadline = Clock::now() + kStartPatience;
  std::optional<std::string> error;
  while (true) {
    const auto line = channel_.receive(deadline, stop);
    if (!line) return tl::unexpected(line.error());
    if (!*line) return channel_.silence(about_.empty() ? "START" : "ABOUT");
    const auto [word, rest] = split_first(**line);
    if (about_.empty() ? word == "ok" : name_in(**line) == name_) return error;
    if (word == "error") error = printable(**line);
    if (word == "message" && rest.starts_with("INFO MAX_"))
      dialect_ = std::max(dialect_, Dialect::Yixin);
  }
}

/// Rapfi discards commands while it searches, and still does for a moment after it has moved.
OrFault<void> Session::wake(const std::stop_token& stop) {
  channel_.begin_exchange();
  if (dialect_ != Dialect::Rapfi || about_.empty()) return {};
  const auto deadline = Clock::now() + kStartPatience;
  for (milliseconds wait = kWakeInterval; Clock::now() < deadline; wait *= 2) {
    channel_.send("ABOUT");
    const auto again = std::min(Clock::now() + wait, deadline);
    while (true) {
      // A stop is kept for the search, which can end without a kill, unless the engine is slow.
      const auto line =
          channel_.receive(again, wait > kWakeInterval * 2 ? stop : std::stop_token());
      if (!line) return tl::unexpected(line.error());
      if (!*line) break;
      if (name_in(**line) == name_) return {};
    }
  }
  return channel_.silence("ABOUT");
}

/// Only a change is sent, since Rapfi sleeps for a millisecond after each command.
void Session::set(std::string_view key, std::int64_t value) {
  const auto [place, is_new] = settings_.emplace(key, value);
  if (is_new || std::exchange(place->second, value) != value)
    channel_.send(fmt::format("INFO {} {}", key, value));
}

OrFault<bool> Session::clear(const std::stop_token& stop) {
  if (!known_) return true;
  channel_.begin_exchange();
  // Many a bot knows only the mandatory commands, and a new process for each game is slow.
  channel_.send(channel_.is_bot() ? "RESTART\n" + start_command() : "RESTART");
  const auto deadline = Clock::now() + (channel_.is_bot() ? kLongestOverrun : kShortPatience);
  while (true) {
    const auto line = channel_.receive(deadline, stop);
    if (!line && line.error().kind == Stop) return tl::unexpected(line.error());
    if (!line || !*line) return false;
    const std::string word = split_first(**line).first;
    if (!channel_.is_bot() && (word == "unknown" || word == "error")) return false;
    if (word == "ok") break;
  }
  known_.reset();
  return true;
}

OrFault<void> Session::forget(const std::stop_token& stop) {
  if (dialect_ == Dialect::Plain) return {};
  return wake(stop).and_then([&] { return tell("YXHASHCLEAR", stop).map([](const auto&) {}); });
}

/// The opponent's stone that leads from the engine's own board to the position, if one does.
std::optional<Point> Session::reply_in(const Position& position) const {
  if (!known_ || known_->turn == position.turn) return std::nullopt;
  for (const Point point : position.board.find(stone_of(known_->turn))) {
    if (!known_->board.is_empty(point)) continue;
    if (known_->with(point, known_->turn).board == position.board) return point;
    break;
  }
  return std::nullopt;
}

/// PentaZen adds the stones of `BOARD` to those that it has.
bool Session::can_go_to(const Position& position) const {
  return dialect_ == Dialect::Rapfi || !known_ || reply_in(position);
}

std::string Session::request_for(const Position& position, std::string_view list,
                                 const engine::Limits& limits) const {
  if (dialect_ == Dialect::Rapfi) {
    if (limits.hurry_when_forced && limits.lines <= 1 && limits.time)
      return fmt::format("BOARD\n{}", list);
    return fmt::format("YXBOARD\n{}\nYXNBEST {}", list,
                       std::clamp(limits.lines, 1, rules_.size.area()));
  }
  const std::string clock = fmt::format("INFO time_left {}\n", kUnlimitedTime);
  if (const auto reply = reply_in(position)) return clock + "TURN " + to_wire(*reply);
  return clock + (position.board.is_blank() ? "BEGIN" : fmt::format("BOARD\n{}", list));
}

OrFault<engine::Limits> Session::set_limits(engine::Limits limits, const std::stop_token& stop) {
  if (!limits.time) limits.time = limits.usual_time;
  if (!limits.time && dialect_ != Dialect::Rapfi) limits.time = kUsualTime;
  // To Rapfi a turn of 0 means no limit.
  if (limits.time)
    limits.time = std::clamp(*limits.time, milliseconds(1), milliseconds(kUnlimitedTime));

  if (const auto awake = wake(stop); !awake) return tl::unexpected(awake.error());
  set("timeout_turn", limits.time.value_or(milliseconds{}).count());
  if (dialect_ == Dialect::Rapfi) {
    set("max_node",
        static_cast<std::int64_t>(std::min<std::uint64_t>(limits.nodes.value_or(0), INT64_MAX)));
    set("max_depth", limits.depth.value_or(kDeepestAsked));
  }
  return limits;
}

OrFault<std::vector<Point>> Session::swap2(std::span<const Move> stones,
                                           const engine::Limits& limits,
                                           const std::stop_token& stop) {
  const auto asked = set_limits(limits, stop);
  if (!asked) return tl::unexpected(asked.error());
  std::string request = fmt::format("INFO time_left {}\nSWAP2BOARD\n", kUnlimitedTime);
  for (const Move& move : stones) {
    request += to_wire(*move.point);
    // Rapfi wants the owners, although the protocol has none here.
    if (dialect_ == Dialect::Rapfi) request += move.side == Side::White ? ",1" : ",2";
    request += '\n';
  }
  channel_.send(request + "DONE");
  // Its board is now in doubt, and no position follows from this one by a move.
  known_ = Position(rules_);
  return MoveWait(channel_, *known_, *asked, dialect_ != Dialect::Plain, overrun_).run_swap2(stop);
}

OrFault<engine::Report> Session::search(const Position& position, std::string_view list,
                                        const engine::Limits& limits, const std::stop_token& stop,
                                        const engine::Listener& listener) {
  const auto asked = set_limits(limits, stop);
  if (!asked) return tl::unexpected(asked.error());
  if (dialect_ != Dialect::Plain)
    set("show_detail", must_block_on_forbidden_point(position) ? 0 : 2);
  channel_.send(request_for(position, list, *asked));

  MoveWait wait(channel_, position, *asked, dialect_ != Dialect::Plain, overrun_);
  auto report = wait.run(stop, listener);
  if (!report) return report;
  if (dialect_ == Dialect::Yixin && wait.saw_blocks()) dialect_ = Dialect::Rapfi;
  known_ = position.after(report->lines.front().moves.front());
  return report;
}

}  // namespace stonelens::protocol
