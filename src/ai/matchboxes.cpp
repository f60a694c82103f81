#include "ai/matchboxes.hpp"

#include <algorithm>
#include <numeric>

#include "base/translation.hpp"
#include "rules/identity.hpp"

namespace stonelens::ai {
namespace {

constexpr Size kGrid = kTicTacToe.size;
constexpr std::string_view kEmptyLid = ".../.../...";

std::size_t slot_of(Point cell) {
  return (cell.y * kGrid.width) + cell.x;
}

std::size_t letter_of(Point cell) {
  return slot_of(cell) + cell.y;
}

/// The box of a position, and how the board is turned to match its lid.
struct Label {
  std::string lid{kEmptyLid};
  std::vector<Symmetry> turns;

  /// Equal moves keep their beads in the first of their cells.
  std::size_t slot(Point move) const {
    std::size_t first = kCells;
    for (const Symmetry turn : turns) first = std::min(first, slot_of(turn(move, kGrid)));
    return first;
  }
};

/// On a lid x has started, so that the marks tell who is to move. Marks that turns cannot give
/// have a lid like any other, but `can_learn` keeps it from being stored.
Label label_of(const Position& position) {
  const Board& board = position.board;
  const Cell own = stone_of(position.turn);
  const Cell other = stone_of(opponent(position.turn));
  const Cell starter = board.count(own) < board.count(other) ? other : own;
  Position plain(kTicTacToe);
  for (const Point cell : kGrid.points()) {
    if (!board.is_empty(cell))
      plain.board.set(cell, board[cell] == starter ? Cell::Black : Cell::White);
  }
  const Board turned = identity_of(plain).symmetry(plain.board);
  Label label;
  for (const Point cell : turned.find(Cell::Black)) label.lid[letter_of(cell)] = 'x';
  for (const Point cell : turned.find(Cell::White)) label.lid[letter_of(cell)] = 'o';
  std::ranges::copy_if(kSymmetries, std::back_inserter(label.turns),
                       [&](Symmetry turn) { return turn(plain.board) == turned; });
  return label;
}

bool can_learn(const Position& position) {
  const int lead = position.board.count(stone_of(opponent(position.turn))) -
                   position.board.count(stone_of(position.turn));
  return (lead == 0 || lead == 1) && position.board.count(Cell::Empty) > 1 &&
         !outcome_of(position).is_over();
}

std::optional<Position> position_on(std::string_view lid) {
  if (lid.size() != kEmptyLid.size()) return std::nullopt;
  Position position(kTicTacToe);
  std::string rest(lid);
  for (const Point cell : kGrid.points()) {
    char& letter = rest[letter_of(cell)];
    if (letter != 'x' && letter != 'o') continue;
    position.board.set(cell, letter == 'x' ? Cell::Black : Cell::White);
    letter = '.';
  }
  if (position.board.count(Cell::Black) > position.board.count(Cell::White))
    position.turn = Side::White;
  return rest == kEmptyLid ? std::optional(position) : std::nullopt;
}

}  // namespace

Results& Results::operator+=(const Results& other) {
  won += other.won;
  drawn += other.drawn;
  lost += other.lost;
  return *this;
}

int beads_in(const Box& box) {
  return std::transform_reduce(box.begin(), box.end(), 0, std::plus{},
                               [](const Beads& beads) { return beads.count; });
}

GameResult result_for(const Game& game, Side side) {
  const Status status = game.outcome().status;
  if (status == Status::Playing)
    return game.position().turn == side ? GameResult::Lost : GameResult::Won;
  if (status == Status::Draw) return GameResult::Drawn;
  return status == win_for(side) ? GameResult::Won : GameResult::Lost;
}

Box Matchboxes::box_for(const Position& position) const {
  constexpr std::array kFirstBeads = {8, 4, 2, 1};
  std::vector<Point> cells = position.board.find(Cell::Empty);
  std::ranges::sort(cells, {}, slot_of);
  if (cells.size() < 2) return {};
  const Label label = label_of(position);
  const auto known = can_learn(position) ? changed_.find(label.lid) : changed_.end();
  const int at_first = kFirstBeads[(kCells - cells.size()) / 2];
  Box box;
  for (const Point cell : cells) {
    const std::size_t slot = label.slot(cell);
    const auto equal =
        std::ranges::find(box, slot, [&](const Beads& beads) { return label.slot(beads.move); });
    if (equal != box.end()) {
      equal->mirrors.push_back(cell);
    } else {
      box.push_back({cell, {}, at_first, known == changed_.end() ? at_first : known->second[slot]});
    }
  }
  return box;
}

std::vector<BeadChange> Matchboxes::changes_from(const Game& game, Side side) const {
  const int reward = reward_for(result_for(game, side));
  const std::span<const Move> moves = game.moves_since_set_up();
  Position position = game.position();
  for (const Move& move : moves) {
    if (move.point) position.board.set(*move.point, Cell::Empty);
  }
  std::vector<BeadChange> changes;
  for (const Move& move : moves) {
    if (!move.point) continue;
    position.turn = move.side;
    const Box box = move.side == side && can_learn(position) ? box_for(position) : Box();
    for (const Beads& beads : box) {
      if (beads.move == move.point || std::ranges::count(beads.mirrors, *move.point) > 0)
        changes.push_back(
            {position, *move.point, beads.count, std::clamp(beads.count + reward, 0, kMostBeads)});
    }
    position.board.set(*move.point, stone_of(move.side));
  }
  return changes;
}

void Matchboxes::learn(const Game& game, Side side) {
  for (const BeadChange& change : changes_from(game, side)) {
    const Label label = label_of(change.position);
    Counts counts{};
    for (const Beads& beads : box_for(change.position))
      counts[label.slot(beads.move)] = beads.count;
    counts[label.slot(change.move)] = change.after;
    changed_[label.lid] = counts;
  }
  const GameResult result = result_for(game, side);
  const Results one{result == GameResult::Won ? 1 : 0, result == GameResult::Drawn ? 1 : 0,
                    result == GameResult::Lost ? 1 : 0};
  if (curve_.size() > 1 && curve_.back().games() < curve_.front().games()) {
    curve_.back() += one;
  } else {
    record(one);
  }
}

Result<void> Matchboxes::fill(std::string_view board, const Counts& counts) {
  const auto position = position_on(board);
  if (!position) return fail(tr("write a board as three rows of x, o and dots, like x../.o./..."));
  if (!can_learn(*position) ||
      position->board.count(Cell::Black) < position->board.count(Cell::White))
    return fail(tr("no game that x starts has a choice in this position"));
  const Label label = label_of(*position);
  Counts sums{};
  for (const Point cell : kGrid.points()) {
    const int count = counts[slot_of(cell)];
    if (count == 0) continue;
    if (!position->board.is_empty(cell))
      return fail(
          tr("cell {cell} is taken, so it can have no beads", "cell"_a = slot_of(cell) + 1));
    int& sum = sums[label.slot(cell)];
    if (count < 0 || count > kMostBeads - sum)
      return fail(tr("a move has from 0 to {most} beads", "most"_a = kMostBeads));
    sum += count;
  }
  if (changed_.emplace(label.lid, sums).second) return {};
  return fail(tr("this box is given twice, perhaps turned or mirrored"));
}

void Matchboxes::record(const Results& stretch) {
  constexpr std::size_t kMostStretches = 50;
  if (curve_.size() == kMostStretches) {
    for (std::size_t i = 0; i < kMostStretches / 2; ++i)
      curve_[i] = Results(curve_[2 * i]) += curve_[(2 * i) + 1];
    curve_.resize(kMostStretches / 2);
  }
  curve_.push_back(stretch);
}

Results Matchboxes::total() const {
  Results sum;
  for (const Results& stretch : curve_) sum += stretch;
  return sum;
}

}  // namespace stonelens::ai
