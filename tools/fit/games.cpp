#include "fit/games.hpp"

#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "base/text.hpp"
#include "engine/move_picker.hpp"
#include "engine/tactics.hpp"
#include "rules/fouls.hpp"
#include "rules/notation.hpp"

namespace stonelens::fit {
namespace {

constexpr Size kSize;

int between(int low, int high, std::mt19937_64& random) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

/// The highest priority after noise is added, which draws a move by its odds, flattened.
Point plausible_move(const Position& position, Point best, std::mt19937_64& random) {
  std::extreme_value_distribution<double> noise(0, 1.3 * engine::kPriorityPerLogit);
  engine::SearchBoard board(position, engine::Model::fitted(position.rules.rule));
  const engine::Priorities priority_of(board);
  const auto forced = engine::defenses(board);
  std::optional<double> highest;
  Point chosen = best;
  engine::for_each_spot(board.rows_near_stones(), kSize, [&](engine::Spot spot) {
    if (spot.point() == best || (forced && !forced->moves.contains(spot))) return;
    const double priority = priority_of(spot) + noise(random);
    if (priority < highest || !is_legal(board, spot, position.turn)) return;
    highest = priority;
    chosen = spot.point();
  });
  return chosen;
}

/// Two to five stones around the center, as people begin. These need not be even.
std::vector<Point> central_opening(std::mt19937_64& random) {
  std::vector<Point> moves = {kSize.center()};
  for (const int count = between(2, 5, random); std::ssize(moves) < count;) {
    const int radius = std::min(3, static_cast<int>(moves.size()) + between(0, 1, random));
    const int x = kSize.center().x + between(-radius, radius, random);
    const Point point(x, kSize.center().y + between(-radius, radius, random));
    if (std::ranges::find(moves, point) == moves.end()) moves.push_back(point);
  }
  return moves;
}

Result<Turn> parse_turn(std::string_view word) {
  const std::size_t equals = word.find('=');
  const Result<Point> first = parse_point(word.substr(0, equals), kSize);
  if (!first) return fail(first.error().message);
  if (equals == std::string_view::npos) return Turn{*first};

  const std::size_t slash = word.find('/', equals);
  const auto score = parse_integer(word.substr(0, slash).substr(equals + 1));
  if (!score) return fail(fmt::format("\"{}\" has no score", word));
  if (slash == std::string_view::npos) return Turn{*first, *first, *score};
  return parse_point(word.substr(slash + 1), kSize).map([&](Point played) {
    return Turn{played, *first, *score};
  });
}

}  // namespace

void play(Position& position, Point point) {
  position.board.set(point, stone_of(position.turn));
  position.turn = opponent(position.turn);
}

std::vector<Point> random_opening(Rule rule, int balance, engine::Engine& judge,
                                  std::mt19937_64& random) {
  while (true) {
    const int radius = between(2, 3, random);
    const Point middle(between(2, kSize.width - 3, random), between(2, kSize.height - 3, random));
    Position position({.rule = rule});
    std::vector<Point> moves;
    for (const int count = between(3, 8, random); std::ssize(moves) < count;) {
      const int x = middle.x + between(-radius, radius, random);
      const Point point(x, middle.y + between(-radius, radius, random));
      if (!position.board.is_empty(point)) continue;
      play(position, point);
      moves.push_back(point);
    }
    const auto is_within = [&](std::uint64_t nodes, int most) {
      return std::abs(judge.search(position, {.nodes = nodes}).lines.front().score) <= most;
    };
    if (is_within(200, 2 * balance) && is_within(3000, balance)) return moves;
  }
}

Record self_play(Rule rule, std::uint64_t nodes, engine::Engine& engine, std::mt19937_64& random,
                 bool with_detours) {
  constexpr int kBalance = 250;
  constexpr int kGamesPerCentral = 4;
  constexpr int kMovesPerDetour = 9;
  constexpr int kPlainWin = 5;
  engine.forget();
  Record record{rule};
  Position position({.rule = rule});
  const bool is_central = between(1, kGamesPerCentral, random) == 1;
  for (const Point point :
       is_central ? central_opening(random) : random_opening(rule, kBalance, engine, random)) {
    record.turns.push_back({point});
    play(position, point);
  }
  while (!with_detours || record.turns.size() < kLongestGame) {
    const engine::Report report = engine.search(position, {.nodes = nodes});
    if (report.lines.empty()) break;
    const engine::Line& line = report.lines.front();
    Turn& turn =
        record.turns.emplace_back(Turn{line.moves.front(), line.moves.front(), line.score});
    if (const auto plies = line.plies_to_end()) {
      if (std::abs(*plies) <= kPlainWin) break;
    } else if (with_detours && line.score > -kBalance && between(1, kMovesPerDetour, random) == 1) {
      turn.played = plausible_move(position, turn.played, random);
    }
    play(position, turn.played);
  }
  return record;
}

std::string to_string(const Record& record) {
  std::string text(traits(record.rule).name);
  for (const Turn& turn : record.turns) {
    text += ' ' + to_string(turn.best.value_or(turn.played), kSize);
    if (!turn.best) continue;
    text += fmt::format("={}", turn.score);
    if (turn.played != turn.best) text += '/' + to_string(turn.played, kSize);
  }
  return text;
}

Result<Record> parse_record(std::string_view line) {
  std::istringstream words{std::string(line)};
  std::string word;
  words >> word;
  const Result<Rule> rule = parse_rule(word);
  if (!rule || rule == Rule::TicTacToe) {
    return fail("a game begins with a rule of five in a row");
  }
  Record record{*rule};
  Position position;
  while (words >> word) {
    const Result<Turn> turn = parse_turn(word);
    if (!turn) return fail(turn.error().message);
    if (!position.board.is_empty(turn->played)) return fail(fmt::format("{} is taken", word));
    play(position, turn->played);
    record.turns.push_back(*turn);
  }
  return record;
}

}  // namespace stonelens::fit
