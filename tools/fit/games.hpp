#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "engine/engine.hpp"

/// Games of the engine against itself, on 15x15.
namespace stonelens::fit {

struct Turn {
  Point played;
  /// What the search found, unless the move belongs to the opening.
  std::optional<Point> best;
  int score = 0;

  friend bool operator==(const Turn&, const Turn&) = default;
};

struct Record {
  Rule rule = Rule::Freestyle;
  std::vector<Turn> turns;

  friend bool operator==(const Record&, const Record&) = default;
};

/// A game that is still open after so many moves counts as a draw.
inline constexpr std::size_t kLongestGame = 130;

void play(Position& position, Point point);

/// A few stones at random, which a short search scores within `balance` of even.
std::vector<Point> random_opening(Rule rule, int balance, engine::Engine& judge,
                                  std::mt19937_64& random);

/// A detour is a move that only looks good, as most moves inside a search do. A game without
/// any is played to its end.
Record self_play(Rule rule, std::uint64_t nodes, engine::Engine& engine, std::mt19937_64& random,
                 bool with_detours = true);

/// "renju h8 h9 i9=35 g7=-20/j10": a best move with its score, and after a slash what was played.
std::string to_string(const Record& record);
Result<Record> parse_record(std::string_view line);

}  // namespace stonelens::fit
