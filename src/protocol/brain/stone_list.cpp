#include "protocol/brain/stone_list.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace stonelens::protocol {

void StoneList::add(std::string_view line) {
  if (problem_) return;
  if (const auto entry = parse(line)) {
    entries_.push_back(*entry);
  } else {
    problem_ = Problem{fmt::format("\"{}\" {}", printable(line), entry.error().message)};
  }
}

Result<StoneList::Entry> StoneList::parse(std::string_view line) const {
  const auto numbers = numbers_in(line);
  const bool has_owners = kind_ == ListKind::Board || kind_ == ListKind::YxBoard;
  if (numbers.size() != 3 && (has_owners || numbers.size() != 2))
    return fail(has_owners ? "is not x,y,who" : "is not x,y");
  if (std::ssize(entries_) > 2 * std::int64_t{rules_.size.area()})
    return fail("makes the list too long");

  const std::int64_t who = has_owners ? numbers[2] : 1 + (std::ssize(entries_) % 2);
  if (who != 1 && who != 2)
    return fail("belongs to neither 1 nor 2; dead stones are not supported");
  const Entry entry = {point_on(rules_.size, numbers[0], numbers[1]), static_cast<Owner>(who)};
  if (has_owners && numbers[0] == -1 && numbers[1] == -1) return entry;
  if (!entry.point) return fail("is off the board");
  if (std::ranges::count(entries_, entry.point, &Entry::point) > 0) return fail("is given twice");
  return entry;
}

Result<std::vector<Point>> StoneList::points() const {
  if (problem_) return fail(*problem_);
  std::vector<Point> points;
  for (const Entry& entry : entries_) {
    if (entry.point) points.push_back(*entry.point);
  }
  return points;
}

/// `BOARD` may come in any order, so there the counts decide if they can.
Owner StoneList::black_owner() const {
  if (entries_.empty()) return Owner::Engine;
  const auto lead =
      std::ssize(entries_) - (2 * std::ranges::count(entries_, Owner::Engine, &Entry::owner));
  if (kind_ == ListKind::Board && lead == 0) return Owner::Engine;
  if (kind_ == ListKind::Board && lead == 1) return Owner::Opponent;
  return entries_.front().owner;
}

Result<Position> StoneList::position() const {
  if (problem_) return fail(*problem_);
  const Owner black = black_owner();
  const auto side_of = [&](Owner owner) { return owner == black ? Side::Black : Side::White; };
  Position position(rules_);
  for (const Entry& entry : entries_) {
    if (entry.point) position.board.set(*entry.point, stone_of(side_of(entry.owner)));
    position.turn = opponent(side_of(entry.owner));
  }
  if (kind_ == ListKind::Board) position.turn = side_of(Owner::Engine);
  return position;
}

}  // namespace stonelens::protocol
