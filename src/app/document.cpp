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
  return unsaved_ || std::ranges::any_of(
                         histories_, [](const auto& entry) { return entry.second.is_modified(); });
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
  return {own_study(), histories_[index_]};
}

bool Document::undo() {
  touch();
  return histories_[index_].undo(own_study());
}

bool Document::redo() {
  touch();
  return histories_[index_].redo(own_study());
}

void Document::mark_saved(Origin origin) {
  origin_ = std::move(origin);
  unsaved_ = false;
  for (auto& [index, history] : histories_) history.mark_saved();
}

/// A game that a snapshot still shares is copied before it is changed.
Study& Document::own_study() {
  std::shared_ptr<Study>& game = games_[index_];
  if (game.use_count() > 1) game = std::make_shared<Study>(game->shared_copy());
  // Pairs with the release of the last snapshot, whose reads must come before our writes.
  std::shared_ptr<Study>(game).reset();
  return *game;
}

void Document::touch() {
  view_ = revision_ = next_number();
}

}  // namespace stonelens::app
