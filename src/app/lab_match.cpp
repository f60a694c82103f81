#include "app/lab_match.hpp"

namespace stonelens::app {

void LabMatch::start(coach::MatchPlan plan, std::function<void()> wake) {
  plan_ = plan;
  ratings_.clear();
  result_.reset();
  mailbox_ = std::make_shared<Mailbox>();
  job_.start(
      [held = std::move(plan), mailbox = mailbox_](const std::stop_token& stop) {
        return coach::match(held, stop, [&](const coach::MatchResult& so_far) {
          const std::scoped_lock lock(mailbox->mutex);
          mailbox->ratings.push_back(coach::rating_of(so_far.pairs));
        });
      },
      std::move(wake));
}

void LabMatch::collect(std::chrono::milliseconds patience) {
  if (!is_running()) return;
  result_ = job_.take(patience);
  const std::scoped_lock lock(mailbox_->mutex);
  ratings_ = mailbox_->ratings;
}

}  // namespace stonelens::app
