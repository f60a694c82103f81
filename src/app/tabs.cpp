#include "app/tabs.hpp"

#include <algorithm>
#include <random>

namespace stonelens::app {

Tabs::Tabs(Services& services)
    : collections(services),
      services_(services),
      window_(fmt::format("{:08x}", std::random_device()())) {}

Session& Tabs::insert(std::size_t index) {
  const auto place = sessions_.begin() + static_cast<std::ptrdiff_t>(index);
  return **sessions_.insert(place, std::make_unique<Session>(services_, *this));
}

void Tabs::begin(std::optional<Loaded> start, std::optional<Workspace> workspace) {
  std::vector<Leftover> resumed;
  if (!start) resumed = leftovers_to_resume(services_.environment);
  if (resumed.empty()) {
    insert(0).files.begin(std::move(start));
    return;
  }
  resumed.resize(std::min(resumed.size(), kMost));
  const std::filesystem::path last_shown =
      std::ranges::max(resumed, {}, [](const Leftover& each) { return each.tab().visit; }).folder;
  std::ranges::stable_sort(resumed, {}, [](const Leftover& each) { return each.tab().index; });
  // All are locked before any job runs, since one that lists leftovers tries their locks.
  std::vector<std::shared_ptr<Claim>> claims;
  std::ranges::transform(resumed, std::back_inserter(claims), claim_of);
  for (std::size_t index = 0; index < resumed.size(); ++index) {
    const bool is_shown = resumed[index].folder == last_shown;
    if (is_shown) shown_ = index;
    insert(index).files.resume(resumed[index], claims[index], is_shown ? workspace : std::nullopt);
  }
}

void Tabs::follow() {
  for (std::size_t index = sessions_.size(); index-- > 0 && sessions_.size() > 1;) {
    if (is_closed_ || !sessions_[index]->files.is_closed()) continue;
    sessions_.erase(sessions_.begin() + static_cast<std::ptrdiff_t>(index));
    if (shown_ > index || shown_ == sessions_.size()) --shown_;
  }
  for (std::size_t index = 0; index < sessions_.size(); ++index) {
    Session& session = *sessions_[index];
    const bool is_shown = index == shown_;
    const bool has_changed = session.open.is_hidden() == is_shown;
    if (is_shown && (has_changed || session.visit == 0)) session.visit = ++visits_;
    session.open.keep(Keepsake::Tab,
                      sessions_.size() == 1 ? "" : to_string({window_, index, session.visit}));
    session.open.set_hidden(!is_shown);
    if (has_changed) session.tick();
  }
}

void Tabs::tick() {
  follow();
  for (const auto& session : sessions_) session->tick();
}

Deadline Tabs::next_deadline() const {
  Deadline deadline;
  for (const auto& session : sessions_) deadline = soonest({deadline, session->next_deadline()});
  return deadline;
}

Session* Tabs::add() {
  if (sessions_.size() == kMost) {
    services_.tell(tr("{count} tabs are the limit. Close one first.", "count"_a = kMost));
    return nullptr;
  }
  const RuleSet rules = shown().open.position().rules;
  Session& session = insert(shown_ + 1);
  ++shown_;
  session.open.set_hidden(true);
  session.files.show(Files::home(rules));
  return &session;
}

void Tabs::show(std::size_t index) {
  if (index < sessions_.size() && std::exchange(shown_, index) != index)
    services_.notices.drop_news();
}

void Tabs::show_next(int step) {
  const auto count = std::ssize(sessions_);
  show(static_cast<std::size_t>((static_cast<std::ptrdiff_t>(shown_) + count + step) % count));
}

void Tabs::close(std::size_t index) {
  if (sessions_.size() == 1 || index >= sessions_.size()) return;
  Files& files = sessions_[index]->files;
  if (files.has_work_at_stake()) show(index);
  files.unless_unsaved([&files] { files.close(Files::Return::Never); });
}

void Tabs::quit_from(std::size_t index) {
  if (index == sessions_.size()) {
    for (const auto& session : sessions_) session->files.close(Files::Return::UnlessDiscarded);
    is_closed_ = true;
    return;
  }
  Files& files = sessions_[index]->files;
  // A game that is being played goes on at the next start.
  if (!files.has_unsaved_work()) {
    quit_from(index + 1);
    return;
  }
  show(index);
  files.unless_unsaved([this, index] { quit_from(index + 1); });
}

}  // namespace stonelens::app
