#include "protocol/brain/inbox.hpp"

#include <algorithm>
#include <utility>

namespace stonelens::protocol {
namespace {

constexpr std::size_t kMostLetters = 1'000;
/// Lets a script that is piped in whole get real answers from its short searches.
constexpr milliseconds kGrace{400};

}  // namespace

void Inbox::put(InputLine input) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !is_full(); });
  lines_.push_back(std::move(input));
  changed_.notify_all();
}

void Inbox::close(bool by_end) {
  const std::scoped_lock lock(mutex_);
  closed_at_ = Clock::now();
  has_end_ = by_end;
  changed_.notify_all();
}

std::optional<InputLine> Inbox::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return closed_at_ || !lines_.empty(); });
  if (lines_.empty()) return std::nullopt;
  InputLine input = std::move(lines_.front());
  lines_.pop_front();
  changed_.notify_all();
  return input;
}

bool Inbox::has_end() const {
  const std::scoped_lock lock(mutex_);
  return has_end_;
}

void Inbox::await_interruption(const std::stop_token& done) {
  std::unique_lock lock(mutex_);
  if (!changed_.wait(lock, done, [&] { return urgency() != Urgency::None; })) return;
  changed_.wait_until(lock, done, closed_at_.value_or(Clock::now()) + kGrace,
                      [&] { return urgency() == Urgency::Now; });
}

bool Inbox::is_full() const {
  return lines_.size() >= kMostLetters;
}

Urgency Inbox::urgency() const {
  // Behind a full inbox an END may be waiting unread.
  if (has_end_ || is_full()) return Urgency::Now;
  Urgency highest = closed_at_ ? Urgency::Soon : Urgency::None;
  for (const InputLine& input : lines_) highest = std::max(highest, input.urgency);
  return highest;
}

}  // namespace stonelens::protocol
