#pragma once

#include <memory>
#include <vector>

#include "app/analyze/collections.hpp"
#include "app/command.hpp"
#include "study/explorer.hpp"

namespace stonelens::app {

/// What the user's collections say of the position shown.
class Explorer : Part {
 public:
  using Selections = std::shared_ptr<const std::vector<GameSelection>>;

  Explorer(Services& services, OpenStudy& open);

  void follow(const Collections& collections);
  void set_filter(GameFilter filter) { filter_ = std::move(filter); }

  const GameFilter& filter() const { return filter_; }
  /// Null without a collection, and while the filter is being applied.
  Selections selections() const;
  /// Null then too, and outside Analyze.
  const Exploration* found() const { return exploring_.output(); }

 private:
  using Shelf = std::vector<std::shared_ptr<const Collection>>;

  GameFilter filter_;
  Query<std::pair<Shelf, GameFilter>, Selections> selecting_;
  Query<std::pair<Selections, Position>, Exploration> exploring_;
};

/// Opens a copy of a collection's game in a new tab, at the position, with the view turned so that
/// the stones stay where they are.
void open_explored_game(Session& session, const GameHit& hit);

}  // namespace stonelens::app
