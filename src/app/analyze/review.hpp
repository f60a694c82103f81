#pragma once

#include <cstdint>
#include <memory>

#include "app/part.hpp"
#include "coach/review.hpp"

namespace stonelens::app {

/// The review of a line of the game shown. It lasts for as long as those moves do.
class Review : Part {
 public:
  Review(Services& services, OpenStudy& open);

  /// Drops a review whose moves were deleted, turned or put under another rule.
  /// `program` is the engine for the next one; empty for our own.
  void follow(const std::filesystem::path& program);

  /// Starts one if a whole game has just come into Analyze.
  void offer();
  /// Reviews the line through the cursor, to its end.
  void start();
  void toggle() { is_running() ? stop() : start(); }
  void stop() { query_.stop(); }
  void add_to_study();

  bool is_running() const { return query_.is_running(); }
  const Progress& progress() const { return query_.progress(); }
  /// Null until there is something to show. It grows while the review runs.
  const coach::Review* result() const { return query_.output(); }
  /// The last node of the line, or `None`.
  NodeId end() const { return query_.input() ? query_.input()->end : NodeId::None; }
  /// The position before the next or previous turning point, or `None`.
  NodeId turning_point(bool is_next) const;
  /// Null for a node that the review has not judged.
  const coach::ReviewedMove* of(NodeId node) const;

 private:
  struct Line {
    std::uint64_t document = 0;
    std::size_t game = 0;
    Position last;
    std::vector<Move> moves;

    friend bool operator==(const Line&, const Line&) = default;
  };
  struct Request {
    std::shared_ptr<const Study> study;
    NodeId end = NodeId::None;
    coach::ReviewOptions options;
  };

  Line line_to(NodeId end) const;
  void restore();

  std::filesystem::path program_;
  Line line_;
  std::uint64_t greeted_ = 0;
  const coach::Review* kept_ = nullptr;
  std::pair<std::uint64_t, std::size_t> checked_;
  Query<Request, coach::Review> query_;
};

}  // namespace stonelens::app
