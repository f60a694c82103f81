#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/statement.hpp"
#include "rules/judgement.hpp"
#include "rules/threats.hpp"

namespace stonelens::explain {

/// The window's tic-tac-toe says "X" and "5"; everything else says "Black" and "b2".
enum class Dialect : std::uint8_t { Stones, XStarts, OStarts };

/// The names of things in one game.
class Voice {
 public:
  explicit Voice(const RuleSet& rules = {}, Dialect dialect = Dialect::Stones)
      : rules_(rules), dialect_(dialect) {}

  const RuleSet& rules() const { return rules_; }
  Dialect dialect() const { return dialect_; }

  std::string operator()(Point point) const;
  std::string operator()(Side side) const;
  std::string operator()(const Move& move) const;
  /// "h8 i8 j8"
  std::string operator()(std::vector<Point> points) const;
  /// "h8-l8", or "1-2-3" for numbered cells.
  std::string operator()(const Segment& span) const;
  /// Counted from the winning length: "open three" is "open two" in four in a row.
  std::string operator()(ShapeKind kind) const;
  std::string operator()(ThreatKind kind) const;
  /// "an open three". A shape must be a two at least.
  std::string indefinite(ShapeKind kind) const;
  std::string indefinite(ThreatKind kind) const;
  /// At the start of a sentence, where a bare number reads badly: "h8", but "Cell 5".
  std::string leading(Point point) const;

  /// Sorts points as their names do.
  int rank(Point point) const;
  /// The word for a line that is so many stones short of a win.
  std::string short_of_win(int missing) const;
  /// "cell" or "point"
  std::string place() const;
  /// "mark" or "stone"
  std::string piece() const;
  /// "2 cells", "1 stone"
  std::string places(std::int64_t count) const;
  std::string pieces(std::int64_t count) const;

 private:
  RuleSet rules_;
  Dialect dialect_;
};

/// The same for a side throughout a game, whoever is to move.
Tone tone_of(Side side, Dialect dialect);

/// At most a few names, so that a step stays one short sentence.
std::string a_few(const Voice& say, const std::vector<Point>& points);
/// The same, in the order of their names.
std::string a_few_sorted(const Voice& say, std::vector<Point> points);

/// "h8 i9 j10"
std::string line_in_words(std::span<const Move> line, const Voice& say);

/// As a label: "wins at once", "loses in 4 moves", or just "wins" if the length is not known.
std::string result_in_words(bool wins, std::optional<int> plies);
/// "double three"
std::string in_words(FoulKind kind);
/// "a double three"
std::string indefinite(FoulKind kind);
/// "row", "column", "diagonal ↘" or "diagonal ↗"
std::string in_words(Direction direction);
/// "four", or digits above twelve.
std::string in_words(int number);
/// "an open three", "a four". In English only; `indefinite` is for every language.
std::string with_article(const std::string& noun);

}  // namespace stonelens::explain
