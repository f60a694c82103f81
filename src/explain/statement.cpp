#include "explain/statement.hpp"

#include <algorithm>

#include "explain/wording.hpp"

namespace stonelens::explain {

void Highlight::add(const std::vector<Segment>& spans, Tone tone) {
  for (const Segment& span : spans) lines.push_back({span, tone});
}

void Highlight::add(const std::vector<Point>& cells, Tone tone) {
  for (const Point point : cells) points.push_back({point, tone});
}

void Highlight::add(const Highlight& other) {
  lines.insert(lines.end(), other.lines.begin(), other.lines.end());
  points.insert(points.end(), other.points.begin(), other.points.end());
  ghosts.insert(ghosts.end(), other.ghosts.begin(), other.ghosts.end());
}

bool Highlight::touches(Point point) const {
  return std::ranges::any_of(lines,
                             [&](const LitLine& line) { return line.span.contains(point); }) ||
         std::ranges::count(points, point, &LitPoint::point) > 0;
}

Highlight light_points(const std::vector<Point>& points, Tone tone) {
  Highlight highlight;
  highlight.add(points, tone);
  return highlight;
}

Highlight light_spans(const std::vector<Segment>& spans, Tone tone) {
  Highlight highlight;
  highlight.add(spans, tone);
  return highlight;
}

Highlight operator+(Highlight first, const Highlight& second) {
  first.add(second);
  return first;
}

Highlight light_line(std::span<const Move> line) {
  Highlight highlight;
  int number = 0;
  for (const Move& move : line) {
    ++number;
    if (move.point) highlight.ghosts.push_back({*move.point, move.side, number});
  }
  return highlight;
}

}  // namespace stonelens::explain
