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

void Document::select_game(std::size_t index) {
  if (index >= games_.size()) return;
  index_ = index;
  history_.turn_to(index);
  view_ = next_number();
}

void Document::go_to(NodeId node) {
  if (node == NodeId::None || node == study().cursor()) return;
  own_study().bookmark = node;
  view_ = next_number();
}

Editor Document::edit(std::size_t game) {
  touch();
  history_.turn_to(game);
  return {own_game(game), history_};
}

/// An edit has at most one, as its last change.
template <class Kind>
Kind* Document::file_change(const Edit& edit) {
  const auto* change = std::get_if<change::OfFile>(&edit.changes.back());
  return change == nullptr ? nullptr : std::get_if<Kind>(&file_changes_[change->number]);
}

bool Document::undo() {
  touch();
  const Edit* step = history_.to_undo();
  if (step == nullptr) return false;
  select_game(step->game);
  swap_orders(*step);
  history_.undo(own_study());
  if (auto* added = file_change<AddedGame>(*step)) {
    added->withdrawn = std::move(games_.back());
    games_.pop_back();
    select_game(added->shown_before);
  }
  return true;
}

bool Document::redo() {
  touch();
  const Edit* step = history_.to_redo();
  if (step == nullptr) return false;
  if (auto* added = file_change<AddedGame>(*step)) games_.push_back(std::move(added->withdrawn));
  select_game(step->game);
  history_.redo(own_study());
  swap_orders(*step);
  return true;
}

void Document::add_game(Header header, Page page) {
  touch();
  file_changes_.emplace_back(AddedGame{index_, nullptr});
  games_.push_back(std::make_shared<Study>(Study{std::move(header)}));
  select_game(games_.size() - 1);
  history_.begin(study(), EditKind::Variation);
  history_.apply(own_study(), change::OfPage{NodeId::Root, std::move(page)});
  history_.apply(own_study(), change::OfFile{file_changes_.size() - 1});
  history_.end(own_study(), NodeId::Root);
}

void Document::order_pages(const std::vector<PageRef>& pages, bool extend) {
  touch();
  PageOrders orders;
  for (const PageRef& page : pages) orders.emplace_back(page, static_cast<int>(orders.size()) + 1);
  file_changes_.emplace_back(std::move(orders));
  history_.turn_to(index_);
  history_.begin(study(), EditKind::Variation, extend);
  history_.apply(own_study(), change::OfFile{file_changes_.size() - 1});
  history_.end(own_study(), study().cursor());
  swap_orders(*history_.last());
}

void Document::relocate_page(NodeId from, const std::function<void(Editor)>& change) {
  fix_page_ids();
  std::vector<PageRef> pages = pages_of(all_games());
  change(edit());
  if (study().tree.page(from) != nullptr) return;
  std::ranges::replace(pages, PageRef{index_, from}, PageRef{index_, study().cursor()});
  if (pages != pages_of(all_games())) order_pages(pages, true);
}

void Document::swap_orders(const Edit& edit) {
  auto* orders = file_change<PageOrders>(edit);
  if (orders == nullptr) return;
  for (auto& [place, order] : *orders) {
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

void Document::mark_saved(Origin origin) {
  origin_ = std::move(origin);
  unsaved_ = false;
  history_.mark_saved();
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
