#include "explain/voice.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/notation.hpp"

namespace stonelens::explain {

std::string Voice::operator()(Point point) const {
  return dialect_ == Dialect::Stones ? to_string(point, rules_.size)
                                     : std::to_string(cell_number(point));
}

int Voice::rank(Point point) const {
  return dialect_ == Dialect::Stones ? (point.x * kMaxSide) - point.y : cell_number(point);
}

std::string Voice::operator()(Side side) const {
  if (dialect_ == Dialect::Stones) return capitalized(to_string(side));
  return (side == Side::Black) == (dialect_ == Dialect::XStarts) ? "X" : "O";
}

std::string Voice::operator()(const Move& move) const {
  return move.point ? (*this)(*move.point) : "pass";
}

std::string Voice::operator()(std::vector<Point> points) const {
  std::ranges::sort(points, {}, [this](Point point) { return rank(point); });
  std::vector<std::string> names;
  names.reserve(points.size());
  for (const Point point : points) names.push_back((*this)(point));
  return joined(names, " ");
}

std::string Voice::operator()(const Segment& span) const {
  if (span.length == 1) return (*this)(span.first);
  std::string text =
      (*this)(dialect_ == Dialect::Stones ? std::vector{span.first, span.last()} : span.points());
  std::ranges::replace(text, ' ', '-');
  return text;
}

std::string Voice::operator()(ShapeKind kind) const {
  switch (kind) {
    case ShapeKind::None: return "no room to win";
    case ShapeKind::Overline: return "overline, no win";
    case ShapeKind::Unusable: return "leads only to a foul";
    case ShapeKind::Room: return "no shape yet";
    case ShapeKind::BlockedTwo: return "blocked " + short_of_win(3);
    case ShapeKind::OpenTwo: return "open " + short_of_win(3);
    case ShapeKind::BlockedThree: return "blocked " + short_of_win(2);
    case ShapeKind::BrokenThree: return (*this)(ThreatKind::BrokenThree);
    case ShapeKind::OpenThree: return (*this)(ThreatKind::OpenThree);
    case ShapeKind::Four: return (*this)(ThreatKind::Four);
    case ShapeKind::DoubleFour: return (*this)(ThreatKind::DoubleFour);
    case ShapeKind::StraightFour: return (*this)(ThreatKind::StraightFour);
    case ShapeKind::Five: break;
  }
  return (*this)(ThreatKind::Five);
}

std::string Voice::operator()(ThreatKind kind) const {
  switch (kind) {
    case ThreatKind::BrokenThree: return "broken " + short_of_win(2);
    case ThreatKind::OpenThree: return "open " + short_of_win(2);
    case ThreatKind::Four: return short_of_win(1);
    case ThreatKind::DoubleThree: return "double " + short_of_win(2);
    case ThreatKind::FourThree: return short_of_win(1) + "-" + short_of_win(2);
    case ThreatKind::DoubleFour: return "double " + short_of_win(1);
    case ThreatKind::StraightFour: return "straight " + short_of_win(1);
    case ThreatKind::Five: break;
  }
  return short_of_win(0);
}

std::string Voice::short_of_win(int missing) const {
  return in_words(rules_.connect - missing);
}

std::string Voice::place() const {
  return rules_.size == kTicTacToe.size ? "cell" : "point";
}

std::string Voice::piece() const {
  return dialect_ == Dialect::Stones ? "stone" : "mark";
}

std::string a_few(const Voice& say, const std::vector<Point>& points) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(points.size(), kMostNamed); ++i)
    names.push_back(say(points[i]));
  if (points.size() > kMostNamed)
    names.push_back(fmt::format("{} more", points.size() - kMostNamed));
  return listed(names);
}

std::string a_few_sorted(const Voice& say, std::vector<Point> points) {
  std::ranges::sort(points, {}, [&](Point point) { return say.rank(point); });
  return a_few(say, points);
}

std::string in_words(FoulKind kind) {
  std::string name(to_string(kind));
  std::ranges::replace(name, '-', ' ');
  return name;
}

std::string in_words(Direction direction) {
  switch (direction) {
    case Direction::Row: return "row";
    case Direction::Column: return "column";
    case Direction::Falling: return "diagonal ↘";
    case Direction::Rising: break;
  }
  return "diagonal ↗";
}

std::string in_words(int number) {
  constexpr std::array kWords = {"zero",  "one",   "two",  "three", "four",   "five",  "six",
                                 "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return number >= 0 && number < std::ssize(kWords) ? kWords[number] : std::to_string(number);
}

std::string with_article(const std::string& noun) {
  const bool vowel = std::string_view("aeio").find(noun.front()) != std::string_view::npos &&
                     !noun.starts_with("one");
  return (vowel ? "an " : "a ") + noun;
}

std::string line_in_words(std::span<const Move> line, const Voice& say) {
  std::vector<std::string> names;
  for (const Move& move : line) names.push_back(say(move));
  return joined(names, " ");
}

std::string result_in_words(bool wins, std::optional<int> plies) {
  std::string verb = wins ? "wins" : "loses";
  if (plies.value_or(0) == 0) return verb;
  return verb + (plies == 1 ? " at once" : " in " + counted(*plies, "move"));
}

}  // namespace stonelens::explain
