#include "rules/game.hpp"

#include "rules/fouls.hpp"
#include "rules/run.hpp"

namespace stonelens {
namespace {

/// The runs of at least `shortest` stones that pass the test.
template <class Test>
std::vector<Segment> runs_where(const Board& board, Side side, int shortest, Test test) {
  std::vector<Segment> spans;
  for (const Point point : board.find(stone_of(side))) {
    for (const Direction direction : kDirections) {
      if (board[step(point, direction, shortest - 1)] != stone_of(side)) continue;
      const Run run = run_through(board, point, side, direction);
      if (run.span.first == point && test(run)) spans.push_back(run.span);
    }
  }
  return spans;
}

}  // namespace

std::string_view to_string(Status status) {
  switch (status) {
    case Status::BlackWins: return "black-wins";
    case Status::WhiteWins: return "white-wins";
    case Status::Draw: return "draw";
    case Status::Playing: break;
  }
  return "playing";
}

std::vector<Segment> winning_runs(const Position& position, Side side) {
  return runs_where(position.board, side, position.rules.connect,
                    [&](const Run& run) { return is_winning(run, side, position.rules); });
}

Outcome outcome_of(const Position& position) {
  for (const Side side : {opponent(position.turn), position.turn}) {
    if (auto lines = winning_runs(position, side); !lines.empty()) {
      return {.status = win_for(side), .lines = std::move(lines)};
    }
  }
  if (position.rules.has_fouls()) {
    const auto overlines = runs_where(position.board, Side::Black, kFive + 1,
                                      [](const Run& run) { return run.length() > kFive; });
    if (!overlines.empty()) {
      // The order of the stones is unknown; the third is one that can have joined six at once.
      return {
          .status = Status::WhiteWins,
          .foul = Judgement{
              .point = overlines.front()[2], .foul = FoulKind::Overline, .overlines = overlines}};
    }
  }
  return {.status = position.board.count(Cell::Empty) == 0 ? Status::Draw : Status::Playing};
}

Game Game::from(const Position& position) {
  Game game(position.rules);
  game.set_up(position.board, position.turn);
  return game;
}

Outcome Game::outcome_after(const Move& move) const {
  if (!move.point) {
    const bool second_pass = !moves_since_set_up().empty() && !moves_.back().point;
    return {.status = second_pass ? Status::Draw : Status::Playing, .by_passes = second_pass};
  }
  if (foul_at(position_, *move.point, move.side)) {
    return {.status = Status::WhiteWins, .foul = judge(position_, *move.point)};
  }
  Outcome outcome;
  for (const Direction direction : kDirections) {
    const Run run = run_through(position_.board, *move.point, move.side, direction);
    if (is_winning(run, move.side, position_.rules)) outcome.lines.push_back(run.span);
  }
  if (!outcome.lines.empty()) {
    outcome.status = win_for(move.side);
  } else if (position_.board.count(Cell::Empty) == 1) {
    outcome.status = Status::Draw;
  }
  return outcome;
}

void Game::play(const Move& move) {
  assert(!move.point || position_.board.is_empty(*move.point));
  regular_ = regular_ && move.side == position_.turn && !outcome_.is_over();
  if (!outcome_.is_over()) {
    outcome_ = outcome_after(move);
    outcome_.after_moves = moves_.size() + 1;
  }
  if (move.point) position_.board.set(*move.point, stone_of(move.side));
  position_.turn = opponent(move.side);
  moves_.push_back(move);
}

void Game::set_up(const Board& board, Side turn) {
  assert(board.size() == position_.rules.size);
  position_.board = board;
  position_.turn = turn;
  outcome_ = outcome_of(position_);
  outcome_.after_moves = set_up_at_ = moves_.size();
  regular_ = board.is_blank() && turn == Side::Black;
}

bool is_in_opening(const Game& game) {
  constexpr int kFixedMoves = 3;
  const Position& position = game.position();
  const int stones = position.rules.size.area() - position.board.count(Cell::Empty);
  return position.rules.rule == Rule::Renju && stones < kFixedMoves &&
         stones == std::ssize(game.moves());
}

}  // namespace stonelens
