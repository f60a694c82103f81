#pragma once

#include <deque>
#include <optional>
#include <string>

#include "app/part.hpp"

namespace stonelens::app {

/// Practice of a repertoire, in Play. The program plays every line of the study for one side, and
/// the user must find the other's first variation. It only moves the cursor.
class Drill : Part {
 public:
  using Part::Part;

  /// It may move the cursor.
  void follow();

  /// From the cursor if the study goes on there, and else from its start.
  void begin(Side user);
  void guess(Point point);
  void next_line();
  void leave();

  bool is_open() const { return user_.has_value(); }
  Side user() const { return *user_; }
  bool is_finished() const { return lines_.empty(); }
  bool is_at_end_of_line() const { return is_finished() || node_ == lines_.front(); }
  bool takes_guess() const { return !is_at_end_of_line() && is_users(next_node()); }
  /// The move to make, once it has been missed.
  std::optional<Point> shown_move() const;
  bool has_missed_line() const { return has_missed_line_; }
  std::size_t line_count() const { return line_count_; }
  std::size_t lines_left() const { return lines_.size(); }
  int misses() const { return misses_; }
  Deadline deadline() const { return moves_at_; }

 private:
  bool is_users(NodeId node) const;
  NodeId next_node() const;
  std::vector<NodeId> line_ends() const;
  std::string text_of(NodeId end) const;
  void note_result(bool is_missed);
  void arrive(NodeId node);

  std::optional<Side> user_;
  std::pair<std::uint64_t, std::size_t> game_;
  NodeId start_ = NodeId::Root;
  NodeId node_ = NodeId::Root;
  /// The last move of each line that is still to be played without a miss. The first is in play.
  std::deque<NodeId> lines_;
  std::size_t line_count_ = 0;
  int misses_ = 0;
  bool has_missed_line_ = false;
  bool has_missed_move_ = false;
  Deadline moves_at_;
};

}  // namespace stonelens::app
