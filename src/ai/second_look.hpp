#pragma once

#include <map>
#include <mutex>

#include "engine/report.hpp"
#include "rules/position.hpp"

namespace stonelens::ai {

/// What follows a move that the engine passed over. Its search only learned that such moves are no
/// better, so each gets a short search of its own when it is first asked about. The answers depend
/// on the position alone.
class SecondLook {
 public:
  explicit SecondLook(const Position& position) : position_(position) {}

  /// For a legal point. The report has one line, which begins there.
  engine::Report at(Point point) const;

 private:
  Position position_;
  mutable std::mutex mutex_;
  mutable std::map<Point, engine::Report> known_;
};

}  // namespace stonelens::ai
