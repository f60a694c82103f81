#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/geometry.hpp"

namespace stonelens::formats::moves {

enum class WordKind : std::uint8_t {
  Point,    ///< "h8"
  Cell,     ///< "5"
  Pass,     ///< "pass"
  Number,   ///< "12.", "12)", "(12)" or the like
  Side,     ///< "black", "white" or "unknown": the winner, or the side of the next move
  Result,   ///< "1-0" or "resigns"
  Comment,  ///< "{a remark}"
  Letters,  ///< "hhig", which may be SGF points
  Tag,      ///< A line such as `[Black "Ann"]` or "Black: Ann"
  Title,    ///< Any other line without moves, or what stands before a colon and moves
  Unknown,
};

struct Word {
  std::string_view text;
  WordKind kind = WordKind::Unknown;
  bool starts_line = false;
  bool follows_blank_line = false;

  bool is_move() const {
    return kind == WordKind::Point || kind == WordKind::Cell || kind == WordKind::Pass;
  }
  bool is_heading() const { return kind == WordKind::Tag || kind == WordKind::Title; }
  /// Of a move number.
  int number() const;
  /// Of a point: the smallest board that has it.
  Size room() const;
};

struct Dialect {
  /// A digit before a point is a tic-tac-toe cell, not a move number.
  bool has_cells = false;
  bool has_headings = false;
};

/// Cuts a move list into words. Copy it to look ahead.
class WordScanner {
 public:
  WordScanner(std::string_view text, Dialect dialect) : rest_(text), dialect_(dialect) {}

  std::optional<Word> next();

 private:
  std::optional<Word> heading(std::string_view line) const;

  std::string_view rest_;
  Dialect dialect_;
  bool at_start_ = true;
};

/// Takes the points that are run together at the start of a text.
std::vector<Word> take_points(std::string_view& text);

/// In SGF's spelling; empty if the word does not say who won.
std::optional<std::string_view> result_called(std::string_view word);

}  // namespace stonelens::formats::moves
