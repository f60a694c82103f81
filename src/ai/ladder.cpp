#include "ai/ladder.hpp"

#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "ai/forks.hpp"
#include "ai/recipe.hpp"
#include "base/translation.hpp"
#include "rules/notation.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::ai {
namespace {

constexpr std::array kBranches = {Branch::Attack, Branch::Defend, Branch::First, Branch::Special,
                                  Branch::Other};

constexpr Point kCenter = numbered_cell(5);
constexpr std::array kEdges = {numbered_cell(2), numbered_cell(8), numbered_cell(4),
                               numbered_cell(6)};
using CornerPair = std::array<Point, 2>;
constexpr std::array kCornerPairs = {CornerPair{numbered_cell(1), numbered_cell(9)},
                                     CornerPair{numbered_cell(3), numbered_cell(7)}};

/// The evidence that a line gives a cell, by the number of marks on it.
constexpr std::array kCellLineValues = {1, 10, 100};

/// The line's cells that are empty, in reading order.
std::vector<Point> empty_cells(const Board& board, const Segment& line) {
  auto cells = board.find(Cell::Empty, line);
  std::ranges::sort(cells, {}, cell_number);
  return cells;
}

class Ladder {
 public:
  explicit Ladder(const Position& position)
      : position_(position),
        board_(position.board),
        me_(position.turn),
        lines_(win_lines(position)) {
    for (const WinLine& line : lines_) {
      for (const Side side : kSides) {
        if (line.alive[side]) alive_[side].push_back(line.span);
      }
    }
  }

  const PerSide<std::vector<Segment>>& alive() const { return alive_; }

  step::RungTried test(Rung rung) const {
    switch (rung) {
      case Rung::Win: return complete_line(rung, me_);
      case Rung::Block: return complete_line(rung, opponent(me_));
      case Rung::EmptyBoard: return center_if(rung, board_.is_blank());
      case Rung::Center: return center_if(rung, board_.is_empty(kCenter));
      case Rung::OppositeCorners: return edge_against_corners();
      case Rung::CornerPair: return free_corners();
      case Rung::Fork: return try_fork(position_);
      case Rung::StopFork: return try_stop_fork(position_);
      case Rung::Filler: break;
    }
    return filler();
  }

  CellScore score(Point cell) const {
    CellScore result(cell);
    for (const Role role : {Role::Attack, Role::Defense}) {
      const Side side = side_in(role, me_);
      for (const WinLine& line : lines_) {
        if (!line.span.contains(cell)) continue;
        const int value = line.alive[side] ? kCellLineValues[line.stones[side]] : 0;
        result.add({role, value, line.span, cause::Line{line.stones[side], line.alive[side]}});
      }
    }
    return result;
  }

 private:
  step::RungTried complete_line(Rung rung, Side side) const {
    for (const Segment& line : alive_[side]) {
      if (auto cells = empty_cells(board_, line); cells.size() == 1) {
        return {.rung = rung, .lines = {line}, .moves = std::move(cells)};
      }
    }
    return {.rung = rung, .lines = alive_[side]};
  }

  step::RungTried center_if(Rung rung, bool applies) const {
    if (applies) return {.rung = rung, .moves = {kCenter}};
    if (rung == Rung::Center) return {.rung = rung, .cells = {kCenter}};
    return {.rung = rung, .cells = board_.stones()};
  }

  std::vector<Point> first_pair_of(Cell content) const {
    for (const auto& [one, other] : kCornerPairs) {
      if (board_[one] == content && board_[other] == content) return {one, other};
    }
    return {};
  }

  static step::RungTried corners_failed(Rung rung) {
    return {
        .rung = rung,
        .cells = {kCornerPairs[0][0], kCornerPairs[0][1], kCornerPairs[1][0], kCornerPairs[1][1]}};
  }

  step::RungTried edge_against_corners() const {
    const auto held = first_pair_of(stone_of(opponent(me_)));
    if (held.empty()) return corners_failed(Rung::OppositeCorners);
    for (const Point edge : kEdges) {
      if (board_.is_empty(edge))
        return {.rung = Rung::OppositeCorners, .cells = held, .moves = {edge}};
    }
    return {.rung = Rung::OppositeCorners, .cells = held};
  }

  step::RungTried free_corners() const {
    const auto pair = first_pair_of(Cell::Empty);
    if (pair.empty()) return corners_failed(Rung::CornerPair);
    return {.rung = Rung::CornerPair, .cells = pair, .moves = pair};
  }

  step::RungTried filler() const {
    for (const Segment& line : alive_[me_]) {
      if (const auto cells = empty_cells(board_, line); !cells.empty()) {
        return {.rung = Rung::Filler, .lines = {line}, .moves = {cells.front()}};
      }
    }
    const auto cells = board_.find(Cell::Empty);
    if (cells.empty()) return {.rung = Rung::Filler};
    return {.rung = Rung::Filler, .moves = {std::ranges::min(cells, {}, cell_number)}};
  }

  const Position& position_;
  const Board& board_;
  Side me_;
  std::vector<WinLine> lines_;
  PerSide<std::vector<Segment>> alive_;
};

Decision climb(std::span<const Rung> rungs, const Position& position, const Limits& limits) {
  const Ladder ladder(position);
  Decision decision;
  for (const Point cell : position.board.find(Cell::Empty))
    decision.cells.push_back(ladder.score(cell));
  decision.steps.emplace_back(step::LinesCounted{ladder.alive()});
  for (const Rung rung : rungs) {
    step::RungTried tried = ladder.test(rung);
    tried.ladder.assign(rungs.begin(), rungs.end());
    decision.steps.emplace_back(tried);
    if (!tried.fired()) continue;
    decision.branch = branch_of(rung);
    decision.choices = tried.moves;
    decision.move = tried.moves.front();
    if (tried.moves.size() > 1) {
      const step::CoinTossed coin = toss(position.board, limits, tried.moves);
      decision.move = coin.result;
      decision.steps.emplace_back(coin);
    }
    decision.steps.emplace_back(step::MoveChosen{});
    return decision;
  }
  if (decision.cells.empty()) {
    decision.steps.emplace_back(step::NoLegalPoint{});
    return decision;
  }
  choose(decision, std::ranges::min(position.board.find(Cell::Empty), {}, cell_number));
  decision.steps.emplace_back(step::NoRungApplied{});
  decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

Decision climb_by(const Recipe& recipe, const Position& position, const Limits& limits) {
  std::vector<Rung> rungs;
  for (const auto& [rung, on] : recipe.rungs) {
    if (on) rungs.push_back(rung);
  }
  return climb(rungs, position, limits);
}

constexpr RecipeBase kClassicBase = {
    .decide = climb_by,
    .rungs = kClassicRungs,
    .summary = msg("A custom AI: ladder with its own choice and order of rungs.")};
constexpr RecipeBase kFixedBase = {
    .decide = climb_by,
    .rungs = kFixedRungs,
    .summary = msg("A custom AI: ladder-fixed with its own choice and order of rungs.")};

bool is_three_by_three(const RuleSet& rules) {
  return rules.size == kTicTacToe.size && rules.connect == kTicTacToe.connect;
}

}  // namespace

constinit const Player kLadder = {
    .name = "ladder",
    .summary = msg("Seven rules, tried in order. The first that applies decides.").english,
    .plays = msg("tic-tac-toe").english,
    .branches = kBranches,
    .supports = is_three_by_three,
    .decide =
        [](const Position& position, const Limits& limits, const std::stop_token& /*stop*/) {
          return climb(kClassicRungs, position, limits);
        },
    .recipe_base = &kClassicBase,
};

constinit const Player kFixedLadder = {
    .name = "ladder-fixed",
    .summary = msg("The ladder with two more rules: make a fork, and stop one.").english,
    .plays = msg("tic-tac-toe").english,
    .branches = kBranches,
    .supports = is_three_by_three,
    .decide = [](const Position& position, const Limits& limits,
                 const std::stop_token& /*stop*/) { return climb(kFixedRungs, position, limits); },
    .recipe_base = &kFixedBase,
};

std::optional<Rung> rung_that_plays(std::span<const Rung> rungs, const Position& position,
                                    Point cell) {
  const Ladder ladder(position);
  for (const Rung rung : rungs) {
    if (std::ranges::count(ladder.test(rung).moves, cell) > 0) return rung;
  }
  return std::nullopt;
}

}  // namespace stonelens::ai
