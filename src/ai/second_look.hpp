#pragma once

#include <map>
#include <mutex>

#include "engine/engine.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

/// What follows a move that the engine passed over. Its search only learned that such moves are no
/// better, so each gets a short search of its own when it is first asked about. The answers depend
/// on the position alone.
class SecondLook {
 public:
  /// The model must outlive it. Null is the one of full strength.
  explicit SecondLook(const Position& position, const engine::Model* model = nullptr)
      : position_(position), model_(model) {}

  /// For a legal point. The report has one line, which begins there.
  engine::Report at(Point point) const;

 private:
  Position position_;
  const engine::Model* model_;
  mutable std::mutex mutex_;
  mutable std::map<Point, engine::Report> known_;
};

}  // namespace stonelens::ai
