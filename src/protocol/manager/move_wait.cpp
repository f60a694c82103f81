#include "protocol/manager/move_wait.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "rules/fouls.hpp"
#include "rules/notation.hpp"

namespace stonelens::protocol {
namespace {

using enum Fault::Kind;

constexpr milliseconds kStopPatience{500};
/// A stop that overtakes the start of Rapfi's search is lost.
constexpr milliseconds kStopInterval{50};
constexpr milliseconds kErrorPatience{3'000};
/// A search without a time limit must show its first depth so soon.
constexpr milliseconds kFirstWordPatience{10'000};
/// The slowest that a search with a node limit may be.
constexpr std::uint64_t kLeastNodesPerMillisecond = 1;

/// The author of a bot may be new to the protocol.
tl::unexpected<Fault> misplaced(const Channel& channel, const std::string& problem) {
  return fault(IllegalMove, channel.is_bot() ? tr("{problem}; x and y count from 0 at the top left",
                                                  "problem"_a = problem)
                                             : problem);
}

bool may_be_meant_as_move(std::string_view word) {
  return !word.empty() && word != "message" && word != "debug" && word != "info" && word != "ok";
}

}  // namespace

MoveWait::MoveWait(Channel& channel, const Position& position, const engine::Limits& limits,
                   bool can_stop, milliseconds overrun)
    : channel_(channel),
      position_(position),
      limits_(limits),
      can_stop_(can_stop),
      overrun_(overrun),
      details_(position) {}

Clock::time_point MoveWait::deadline() const {
  auto deadline = Clock::time_point::max();
  if (limits_.time) {
    deadline = start_ + *limits_.time + overrun_;
  } else if (last_heard_ == start_) {
    deadline = start_ + kFirstWordPatience;
  } else if (limits_.nodes) {
    const auto longest =
        std::min<std::uint64_t>(*limits_.nodes / kLeastNodesPerMillisecond, kUnlimitedTime);
    deadline = start_ + kFirstWordPatience + milliseconds(longest);
  }
  if (error_) deadline = std::min(deadline, last_heard_ + kErrorPatience);
  if (stopped_at_) deadline = std::min(deadline, *stopped_at_ + kStopPatience);
  return deadline;
}

OrFault<std::string> MoveWait::next_line(const std::stop_token& stop) {
  while (Clock::now() < deadline()) {
    auto line = stopped_at_ ? channel_.receive(std::min(deadline(), Clock::now() + kStopInterval))
                            : channel_.receive(deadline(), stop);
    if (line && *line) return std::move(**line);
    if (!line && (line.error().kind != Stop || !can_stop_)) return tl::unexpected(line.error());
    if (!line) stopped_at_ = Clock::now();
    if (stopped_at_) channel_.send("YXSTOP");
  }
  if (error_)
    return fault(Refusal, tr("the engine \"{engine}\" gave no move: {reply}",
                             "engine"_a = kEngineName, "reply"_a = *error_));
  const double seconds = channel_.seconds_waited();
  if (stopped_at_)
    return channel_.overdue(
        tr("the engine \"{engine}\" did not answer a stop within {seconds:.1f} s",
           "engine"_a = kEngineName, "seconds"_a = seconds));
  return channel_.overdue(
      tr("the engine \"{engine}\" did not answer with a move within {seconds:.1f} s",
         "engine"_a = kEngineName, "seconds"_a = seconds));
}

void MoveWait::hear(std::string_view line) {
  const std::string word = split_first(line).first;
  last_heard_ = Clock::now();
  error_ = word == "error" || word == "unknown" ? std::optional(printable(line)) : std::nullopt;
}

OrFault<std::vector<Point>> MoveWait::run_swap2(const std::stop_token& stop) {
  while (true) {
    const auto line = next_line(stop);
    if (!line) return tl::unexpected(line.error());
    const auto numbers = numbers_in(*line);
    if (numbers.empty() && split_first(*line).first != "swap") {
      hear(*line);
      continue;
    }
    std::vector<Point> stones;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
      const auto point = i + 1 < numbers.size()
                             ? point_on(position_.rules.size, numbers[i], numbers[i + 1])
                             : std::nullopt;
      if (!point)
        return fault(IllegalMove,
                     tr("the engine \"{engine}\" played {point}, which is off the board",
                        "engine"_a = kEngineName, "point"_a = printable(*line)));
      stones.push_back(*point);
    }
    return stones;
  }
}

OrFault<engine::Report> MoveWait::run(const std::stop_token& stop,
                                      const engine::Listener& listener) {
  bool has_misspoken = false;
  while (true) {
    const auto line = next_line(stop);
    if (!line && line.error().kind == Silence && has_misspoken && channel_.is_bot())
      return fault(Silence, tr("{problem}; a move is printed as x,y alone on its line, such as 1,1",
                               "problem"_a = line.error().message));
    if (!line) return tl::unexpected(line.error());
    if (line->find(',') != std::string::npos && numbers_in(*line).size() == 2) return judge(*line);
    const auto [word, rest] = split_first(*line);
    hear(*line);
    has_misspoken = has_misspoken || may_be_meant_as_move(word);
    if (word == "info" && details_.read(rest) && listener) listener(timed(details_.report()));
    if (word == "suggest") {
      const auto report = judge(rest);
      if (!report) return report;
      channel_.send("PLAY " + to_wire(report->lines.front().moves.front()));
    }
  }
}

OrFault<engine::Report> MoveWait::judge(std::string_view reply) const {
  if (reply == kPass)
    return fault(IllegalMove, tr("the engine \"{engine}\" passed, and the protocol has no pass",
                                 "engine"_a = kEngineName));
  const Size size = position_.rules.size;
  const auto move = point_on(size, reply);
  if (!move)
    return misplaced(channel_, tr("the engine \"{engine}\" played {point}, which is off the board",
                                  "engine"_a = kEngineName, "point"_a = printable(reply)));
  std::string name = to_string(*move, size);
  if (channel_.is_bot()) name = fmt::format("{} ({})", to_wire(*move), name);
  if (!position_.board.is_empty(*move))
    return misplaced(channel_, tr("the engine \"{engine}\" played {point}, which is taken",
                                  "engine"_a = kEngineName, "point"_a = name));
  if (const auto foul = foul_at(position_, *move, position_.turn)) {
    return fault(Foul,
                 tr("the engine \"{engine}\" played {point}, which is forbidden ({foul})",
                    "engine"_a = kEngineName, "point"_a = name, "foul"_a = to_string(*foul)),
                 move);
  }
  return timed(details_.report_for(*move));
}

engine::Report MoveWait::timed(engine::Report report) const {
  report.time = std::chrono::round<milliseconds>(Clock::now() - start_);
  return report;
}

}  // namespace stonelens::protocol
