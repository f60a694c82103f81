#include "protocol/manager/channel.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "base/text.hpp"
#include "base/translation.hpp"

namespace stonelens::protocol {
namespace {

/// How long a stop can go unnoticed.
constexpr milliseconds kPollInterval{10};
constexpr milliseconds kQuitPatience{100};
constexpr milliseconds kLongestDrain{20};

constexpr std::size_t kBytesInMegabyte = 1 << 20;
/// More than this in one exchange, and a megabyte for each second, is a flood.
constexpr std::size_t kMostBytes = 16 * kBytesInMegabyte;

/// A reply or a report of the search says nothing of why an engine failed.
bool is_routine(std::string_view line) {
  constexpr auto kWords =
      std::to_array<std::string_view>({"ok", "info", "message", "debug", "suggest"});
  const std::string word = split_first(line).first;
  return std::ranges::count(kWords, word) > 0 || word.starts_with("name=") ||
         (line.find(',') != std::string_view::npos && !numbers_in(line).empty());
}

std::string with_last_words(const std::string& problem, std::string_view words) {
  if (words.empty()) return problem;
  return tr("{problem}; it last said \"{words}\"", "problem"_a = problem,
            "words"_a = printable(words));
}

std::string ending_in_words(const std::optional<os::Process::Exit>& exit) {
  if (!exit || (!exit->code && !exit->signal))
    return tr("the engine \"{engine}\" ended", "engine"_a = kEngineName);
  if (exit->code)
    return tr("the engine \"{engine}\" exited with code {code}", "engine"_a = kEngineName,
              "code"_a = *exit->code);
  return tr("the engine \"{engine}\" was ended by signal {number} ({name})",
            "engine"_a = kEngineName, "number"_a = *exit->signal, "name"_a = exit->signal_name);
}

}  // namespace

void Channel::send(std::string_view lines) {
  // To a script, a CR would be part of the line.
  const std::string_view end = is_bot() ? "\n" : "\r\n";
  std::string bytes;
  for (const char& byte : lines) bytes += byte == '\n' ? end : std::string_view(&byte, 1);
  process_.send(bytes.append(end));
}

std::optional<std::string> Channel::read(milliseconds patience) {
  auto bytes = process_.receive(patience);
  if (is_bot()) {
    const std::string_view errors = process_.new_errors();
    transcript_->errors.add(errors);
    error_bytes_ += errors.size();
    exchange_bytes_ += errors.size();
  }
  return bytes;
}

void Channel::hear(const std::string& line) {
  has_spoken_ = has_spoken_ || !trimmed(line).empty();
  const bool is_remark = !is_routine(line);
  if (is_remark) last_remark_ = line;
  if (!is_bot()) return;
  const auto [word, rest] = split_first(line);
  if (word == "message" && transcript_->messages.size() < Transcript::kMostMessages) {
    transcript_->messages.emplace_back(rest);
  } else if (word == "message") {
    ++transcript_->dropped_messages;
  } else if (word == "debug" || (is_remark && word != "unknown" && word != "error")) {
    transcript_->chatter.add(line + '\n');
  }
}

OrFault<std::optional<std::string>> Channel::receive(Clock::time_point deadline,
                                                     const std::stop_token& stop) {
  while (true) {
    while (bytes_used_ < bytes_.size()) {
      auto line = cutter_.add(bytes_[bytes_used_++]);
      if (!line) continue;
      hear(*line);
      return line;
    }
    if (stop.stop_requested())
      return fault(Fault::Kind::Stop, tr("the engine \"{engine}\" was stopped before it answered",
                                         "engine"_a = kEngineName));
    const auto now = Clock::now();
    if (now >= deadline) return std::nullopt;
    const auto seconds = std::chrono::floor<std::chrono::seconds>(now - exchange_start_).count();
    if (exchange_bytes_ > kMostBytes + (seconds * kBytesInMegabyte)) return flood();
    auto bytes = read(std::min(std::chrono::ceil<milliseconds>(deadline - now), kPollInterval));
    if (!bytes) return crash();
    bytes_ = std::move(*bytes);
    bytes_used_ = 0;
    exchange_bytes_ += bytes_.size();
  }
}

void Channel::begin_exchange() {
  exchange_start_ = Clock::now();
  while (Clock::now() < exchange_start_ + kLongestDrain) {
    for (const char byte : std::string_view(bytes_).substr(bytes_used_)) cutter_.add(byte);
    bytes_ = read({}).value_or("");
    bytes_used_ = 0;
    if (bytes_.empty()) break;
  }
  exchange_bytes_ = 0;
  error_bytes_ = 0;
  last_remark_.clear();
  if (!is_bot()) return;
  transcript_->messages.clear();
  transcript_->dropped_messages = 0;
  transcript_->chatter = {};
}

double Channel::seconds_waited() const {
  return std::chrono::duration<double>(Clock::now() - exchange_start_).count();
}

tl::unexpected<Fault> Channel::overdue(const std::string& message) const {
  if (exchange_bytes_ > kBytesInMegabyte) return flood();
  return fault(Fault::Kind::Silence, with_last_words(message, last_remark_));
}

tl::unexpected<Fault> Channel::silence(std::string_view request) const {
  return overdue(tr("the engine \"{engine}\" did not answer {command} within {seconds:.1f} s",
                    "engine"_a = kEngineName, "command"_a = request,
                    "seconds"_a = seconds_waited()));
}

void Channel::quit() {
  send("END");
  const auto deadline = Clock::now() + kQuitPatience;
  while (Clock::now() < deadline && process_.receive(milliseconds(1))) {
  }
}

bool Channel::is_outlived_after_end(const std::stop_token& stop) {
  // For its exit, and again for children that end when they notice it.
  constexpr milliseconds kExitPatience{2'000};
  const auto wait_while = [&](auto goes_on) {
    const auto deadline = Clock::now() + kExitPatience;
    while (goes_on()) {
      if (stop.stop_requested() || Clock::now() >= deadline) return false;
      process_.receive({});
      std::this_thread::sleep_for(kPollInterval);
    }
    return true;
  };
  send("END");
  process_.close_input();
  return wait_while([&] { return !process_.exit(); }) &&
         !wait_while([&] { return process_.is_outlived(); }) && !stop.stop_requested();
}

tl::unexpected<Fault> Channel::crash() const {
  std::string_view last = trimmed(process_.last_errors());
  last.remove_prefix(last.rfind('\n') + 1);
  if (last.empty()) last = last_remark_;
  std::string ending = ending_in_words(process_.exit());
  if (!has_spoken_ && last.empty())
    ending = tr("{problem}, and never answered START", "problem"_a = ending);
  return fault(Fault::Kind::Crash, with_last_words(ending, last));
}

tl::unexpected<Fault> Channel::flood() const {
  if (2 * error_bytes_ > exchange_bytes_)
    return fault(
        Fault::Kind::Flood,
        tr("the engine \"{engine}\" flooded its standard error with {size} MB and gave no answer",
           "engine"_a = kEngineName, "size"_a = exchange_bytes_ / kBytesInMegabyte));
  return fault(Fault::Kind::Flood,
               tr("the engine \"{engine}\" flooded its output with {size} MB and gave no answer",
                  "engine"_a = kEngineName, "size"_a = exchange_bytes_ / kBytesInMegabyte));
}

}  // namespace stonelens::protocol
