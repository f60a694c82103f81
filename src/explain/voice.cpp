#include "explain/voice.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "explain/wording.hpp"
#include "rules/notation.hpp"

namespace stonelens::explain {
namespace {

struct ShapeName {
  Message bare;
  Message indefinite;
  /// For other winning lengths than five, where its number is so many stones short of a win.
  Message general;
  int missing = 0;
};

constexpr auto kThreatNames = std::to_array<ShapeName>({
    {msg("broken three"), msg("a broken three"), msg("broken {number}"), 2},
    {msg("open three"), msg("an open three"), msg("open {number}"), 2},
    {msg("four"), msg("a four"), msg("{number}"), 1},
    {msg("double three"), msg("a double three"), msg("double {number}"), 2},
    {msg("four-three"), msg("a four-three"), msg("{number}-{one_less}"), 1},
    {msg("double four"), msg("a double four"), msg("double {number}"), 1},
    {msg("straight four"), msg("a straight four"), msg("straight {number}"), 1},
    {msg("five"), msg("a five"), msg("{number}"), 0},
});

constexpr ShapeName name_of(ThreatKind kind) {
  return kThreatNames[static_cast<std::size_t>(kind)];
}

constexpr auto kShapeNames = std::to_array<ShapeName>({
    {msg("no room to win")},
    {msg("overline, no win")},
    {msg("leads only to a foul")},
    {msg("no shape yet")},
    {msg("blocked two"), msg("a blocked two"), msg("blocked {number}"), 3},
    {msg("open two"), msg("an open two"), msg("open {number}"), 3},
    {msg("blocked three"), msg("a blocked three"), msg("blocked {number}"), 2},
    name_of(ThreatKind::BrokenThree),
    name_of(ThreatKind::OpenThree),
    name_of(ThreatKind::Four),
    name_of(ThreatKind::DoubleFour),
    name_of(ThreatKind::StraightFour),
    name_of(ThreatKind::Five),
});

constexpr auto kFoulNames = std::to_array<ShapeName>({name_of(ThreatKind::DoubleThree),
                                                      name_of(ThreatKind::DoubleFour),
                                                      {msg("overline"), msg("an overline")}});

std::string bare_name(const ShapeName& name, int connect) {
  if (connect == kFive || name.general.english.empty()) return tr(name.bare);
  return filled(name.general, "number"_a = in_words(connect - name.missing),
                "one_less"_a = in_words(connect - name.missing - 1));
}

std::string indefinite_name(const ShapeName& name, int connect) {
  if (connect == kFive) return tr(name.indefinite);
  const int number = connect - name.missing;
  const bool vowel = name.general.english.starts_with("open") ||
                     (name.general.english.starts_with('{') && (number == 8 || number == 11));
  // Translators: a shape in a game whose winning length is not five.
  return filled(vowel ? msg("an {shape}") : msg("a {shape}"), "shape"_a = bare_name(name, connect));
}

}  // namespace

std::string Voice::operator()(Point point) const {
  return dialect_ == Dialect::Stones ? to_string(point, rules_.size)
                                     : std::to_string(cell_number(point));
}

int Voice::rank(Point point) const {
  return dialect_ == Dialect::Stones ? (point.x * kMaxSide) - point.y : cell_number(point);
}

std::string Voice::operator()(Side side) const {
  if (dialect_ == Dialect::Stones) return tr(side == Side::Black ? msg("Black") : msg("White"));
  return (side == Side::Black) == (dialect_ == Dialect::XStarts) ? "X" : "O";
}

std::string Voice::operator()(const Move& move) const {
  return move.point ? (*this)(*move.point) : tr("pass");
}

std::string Voice::operator()(std::vector<Point> points) const {
  std::ranges::sort(points, {}, [this](Point point) { return rank(point); });
  return joined(names_of(points, *this), " ");
}

std::string Voice::operator()(const Segment& span) const {
  if (span.length == 1) return (*this)(span.first);
  std::string text =
      (*this)(dialect_ == Dialect::Stones ? std::vector{span.first, span.last()} : span.points());
  std::ranges::replace(text, ' ', '-');
  return text;
}

std::string Voice::operator()(ShapeKind kind) const {
  return bare_name(kShapeNames[static_cast<std::size_t>(kind)], rules_.connect);
}

std::string Voice::operator()(ThreatKind kind) const {
  return bare_name(name_of(kind), rules_.connect);
}

std::string Voice::indefinite(ShapeKind kind) const {
  return indefinite_name(kShapeNames[static_cast<std::size_t>(kind)], rules_.connect);
}

std::string Voice::indefinite(ThreatKind kind) const {
  return indefinite_name(name_of(kind), rules_.connect);
}

std::string Voice::leading(Point point) const {
  const std::string name = (*this)(point);
  return dialect_ == Dialect::Stones ? name : tr("Cell {number}", "number"_a = name);
}

std::string Voice::short_of_win(int missing) const {
  return in_words(rules_.connect - missing);
}

std::string Voice::place() const {
  return tr(rules_.size == kTicTacToe.size ? msg("cell") : msg("point"));
}

std::string Voice::places(std::int64_t count) const {
  return rules_.size == kTicTacToe.size ? trn("{n} cell", "{n} cells", count)
                                        : trn("{n} point", "{n} points", count);
}

std::string Voice::piece() const {
  return tr(dialect_ == Dialect::Stones ? msg("stone") : msg("mark"));
}

std::string Voice::pieces(std::int64_t count) const {
  return dialect_ == Dialect::Stones ? trn("{n} stone", "{n} stones", count)
                                     : trn("{n} mark", "{n} marks", count);
}

std::string listed_up_to(std::size_t most, std::vector<std::string> names) {
  if (names.size() > most) {
    names[most] = trn("{n} more", "{n} more", names.size() - most);
    names.resize(most + 1);
  }
  return listed(names);
}

std::string a_few(const Voice& say, const std::vector<Point>& points) {
  return listed_up_to(4, names_of(points, say));
}

std::string a_few_sorted(const Voice& say, std::vector<Point> points) {
  std::ranges::sort(points, {}, [&](Point point) { return say.rank(point); });
  return a_few(say, points);
}

std::string in_words(FoulKind kind) {
  return tr(kFoulNames[static_cast<std::size_t>(kind)].bare);
}

std::string indefinite(FoulKind kind) {
  return tr(kFoulNames[static_cast<std::size_t>(kind)].indefinite);
}

std::string in_words(Direction direction) {
  if (direction == Direction::Row) return tr("row");
  if (direction == Direction::Column) return tr("column");
  return direction == Direction::Falling ? tr("diagonal ↘") : tr("diagonal ↗");
}

std::string in_words(int number) {
  constexpr std::array kWords = {
      msg("number", "zero"),  msg("number", "one"),  msg("number", "two"), msg("number", "three"),
      msg("number", "four"),  msg("number", "five"), msg("number", "six"), msg("number", "seven"),
      msg("number", "eight"), msg("number", "nine"), msg("number", "ten"), msg("number", "eleven"),
      msg("number", "twelve")};
  return number >= 0 && number < std::ssize(kWords) ? tr(kWords[number]) : std::to_string(number);
}

std::string with_article(const std::string& noun) {
  const bool vowel = std::string_view("aeio").find(noun.front()) != std::string_view::npos &&
                     !noun.starts_with("one");
  return (vowel ? "an " : "a ") + noun;
}

std::string line_in_words(std::span<const Move> line, const Voice& say) {
  return joined(names_of(line, say), " ");
}

std::string result_in_words(bool wins, std::optional<int> plies) {
  if (plies.value_or(0) == 0) return wins ? tr("wins") : tr("loses");
  return wins ? trn("wins at once", "wins in {n} moves", *plies)
              : trn("loses at once", "loses in {n} moves", *plies);
}

Tone tone_of(Side side, Dialect dialect) {
  if (dialect == Dialect::Stones) return side == Side::Black ? Tone::Black : Tone::White;
  return (side == Side::Black) == (dialect == Dialect::XStarts) ? Tone::X : Tone::O;
}

}  // namespace stonelens::explain
