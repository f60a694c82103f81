#include "app/document.hpp"

#include <algorithm>
#include <atomic>

#include "base/translation.hpp"

namespace stonelens::app {
namespace {

std::uint64_t next_number() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

std::vector<Study> alone(Study game) {
  std::vector<Study> games;
  games.push_back(std::move(game));
  return games;
}

}  // namespace

std::vector<const Study*> games_of(const Snapshot& snapshot) {
  std::vector<const Study*> games;
  games.reserve(snapshot.size());
  for (const auto& game : snapshot) games.push_back(game.get());
  return games;
}

Document::Document(std::vector<Study> games, Origin origin)
    : origin_(std::move(origin)), identity_(next_number()) {
  assert(!games.empty());
  games_.reserve(games.size());
  for (Study& game : games) games_.push_back(std::make_shared<Study>(std::move(game)));
  select_game(0);
  touch();
}

Document::Document(Study game) : Document(alone(std::move(game))) {}

std::string Document::title() const {
  return origin_.path.empty() ? tr("Untitled") : origin_.path.filename().string();
}

bool Document::is_modified() const {
  const auto was_saved = [](const Withdrawn& each) { return each.history.is_modified(); };
  return unsaved_ || std::ranges::any_of(withdrawn_, was_saved) ||
         std::ranges::any_of(histories_,
                             [](const auto& entry) { return entry.second.is_modified(); });
}

void Document::select_game(std::size_t index) {
  if (index >= games_.size()) return;
  index_ = index;
  histories_.try_emplace(index);
  view_ = next_number();
}

void Document::go_to(NodeId node) {
  if (node == NodeId::None || node == study().cursor()) return;
  own_study().bookmark = node;
  view_ = next_number();
}

Editor Document::edit() {
  touch();
  forget_withdrawn();
  return {own_study(), histories_[index_]};
}

bool Document::undo() {
  touch();
  History& undone = histories_[index_];
  if (undone.last() == nullptr) return false;
  swap_orders(*undone.last());
  undone.undo(own_study());
  // One that is not the last stays, empty, since the games after it must keep their numbers.
  if (undone.last() == nullptr && index_ + 1 == games_.size() && added_from_.contains(index_)) {
    withdrawn_.push_back({games_.back(), std::move(undone), added_from_.extract(index_).mapped()});
    games_.pop_back();
    histories_.erase(index_);
    select_game(withdrawn_.back().added_from);
  }
  return true;
}

bool Document::can_redo() const {
  return history().can_redo() || !withdrawn_.empty();
}

bool Document::redo() {
  touch();
  if (!history().can_redo() && !withdrawn_.empty()) {
    added_from_[games_.size()] = withdrawn_.back().added_from;
    histories_[games_.size()] = std::move(withdrawn_.back().history);
    games_.push_back(std::move(withdrawn_.back().game));
    withdrawn_.pop_back();
    select_game(games_.size() - 1);
  }
  if (!histories_[index_].redo(own_study())) return false;
  swap_orders(*history().last());
  return true;
}

void Document::add_game(Header header, Page page) {
  added_from_[games_.size()] = index_;
  games_.push_back(std::make_shared<Study>(Study{std::move(header)}));
  select_game(games_.size() - 1);
  edit().set_page(std::move(page));
}

void Document::order_pages(const std::vector<PageRef>& pages) {
  touch();
  forget_withdrawn();
  PageOrders& orders = orders_.emplace_back();
  for (const PageRef& page : pages) orders.emplace_back(page, static_cast<int>(orders.size()) + 1);
  History& steps = histories_[index_];
  steps.begin(study(), EditKind::Variation);
  steps.apply(own_study(), change::OfFile{orders_.size() - 1});
  steps.end(own_study(), study().cursor());
  swap_orders(*steps.last());
}

void Document::swap_orders(const Edit& edit) {
  const auto* change = std::get_if<change::OfFile>(&edit.changes.front());
  if (change == nullptr) return;
  for (auto& [place, order] : orders_[change->number]) {
    if (place.game >= games_.size() || game(place.game).tree.page(place.node) == nullptr) continue;
    Page page = *game(place.game).tree.page(place.node);
    std::swap(page.order, order);
    own_game(place.game).tree.set_page(place.node, std::move(page));
  }
}

void Document::fix_page_ids() {
  const std::vector<PageRef> pages = pages_of(all_games());
  const std::vector<std::string> keys = page_keys(all_games());
  for (std::size_t i = 0; i < pages.size(); ++i) {
    Page page = *game(pages[i].game).tree.page(pages[i].node);
    if (std::exchange(page.id, keys[i]) != keys[i])
      own_game(pages[i].game).tree.set_page(pages[i].node, std::move(page));
  }
}

void Document::forget_withdrawn() {
  for (const Withdrawn& each : withdrawn_) unsaved_ |= each.history.is_modified();
  withdrawn_.clear();
}

void Document::mark_saved(Origin origin) {
  origin_ = std::move(origin);
  unsaved_ = false;
  for (auto& [index, history] : histories_) history.mark_saved();
  for (Withdrawn& each : withdrawn_) each.history.mark_saved();
}

/// A game that a snapshot still shares is copied before it is changed.
Study& Document::own_game(std::size_t index) {
  std::shared_ptr<Study>& game = games_[index];
  if (game.use_count() > 1) game = std::make_shared<Study>(game->shared_copy());
  // Pairs with the release of the last snapshot, whose reads must come before our writes.
  std::shared_ptr<Study>(game).reset();
  return *game;
}

void Document::touch() {
  view_ = revision_ = next_number();
}

}  // namespace stonelens::app
