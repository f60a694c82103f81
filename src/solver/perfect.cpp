#include "solver/perfect.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "solver/perfect/win_search.hpp"

namespace stonelens::solver {
namespace {

using perfect::Cells;
using perfect::only;
using perfect::State;

/// The worth of a move, from that of the position which it leaves to the opponent.
Worth one_ply_earlier(Worth worth) {
  if (worth.value != Value::Draw)
    worth.value = worth.value == Value::Win ? Value::Loss : Value::Win;
  if (worth.plies) ++*worth.plies;
  return worth;
}

class Solver {
 public:
  Solver(const Position& position, const Budget& budget)
      : board_(position),
        meter_(budget),
        search_(board_, meter_, budget.memory),
        progress_(budget.progress) {}

  PerfectPlay solve() {
    const State start = board_.start();
    const Cells legal = board_.legal(start, board_.empty(start));
    if (progress_ != nullptr) {
      progress_->parts_done = 0;
      progress_->parts = std::popcount(legal);
    }
    PerfectPlay play;
    play.worth = value_of(start);
    if (play.worth) {
      play.worth->plies = plies_of(start, play.worth->value);
      play.line = best_line(start, *play.worth);
    }
    play.cells = solve_cells(legal, play);
    play.effort = meter_.effort();
    play.out_of_budget = meter_.is_spent();
    return play;
  }

 private:
  Cells winning_cells(const State& state) const {
    return board_.legal(state, board_.survey(state).of[state.turn].completions);
  }

  std::optional<Worth> value_of(const State& state, bool may_lose = true) {
    const auto wins = search_.can_win(state, state.turn);
    if (wins == true) return Worth{Value::Win};
    const auto loses = may_lose ? search_.can_win(state, opponent(state.turn)) : false;
    if (!wins || !loses) return std::nullopt;
    return Worth{*loses ? Value::Loss : Value::Draw};
  }

  std::optional<int> plies_of(const State& state, Value value) {
    if (value == Value::Draw) return std::nullopt;
    const Side winner = value == Value::Win ? state.turn : opponent(state.turn);
    for (int moves = 1;; ++moves) {
      const auto wins = search_.can_win(state, winner, moves);
      if (!wins) return std::nullopt;
      if (*wins) return (2 * moves) - (value == Value::Win ? 1 : 0);
    }
  }

  /// Whether a move that leads to `next` is as good as the position that it was played in.
  bool keeps(const Worth& worth, const State& next) {
    const int moves = worth.plies.value_or(0) / 2;
    switch (worth.value) {
      case Value::Win: return search_.can_win(next, opponent(next.turn), moves) == true;
      case Value::Loss: return search_.can_win(next, next.turn, moves - 1) == false;
      case Value::Draw: break;
    }
    return search_.can_win(next, next.turn) == false;
  }

  /// No cell for a pass, or if the budget ended.
  Cells best_move(const State& state, const Worth& worth) {
    const Cells winning = winning_cells(state);
    const Cells cells = winning != 0 ? winning : board_.legal(state, board_.empty(state));
    for (const int cell : perfect::ordered(cells, board_.survey(state))) {
      if (winning != 0 || keeps(worth, state.after(only(cell)))) return only(cell);
    }
    return 0;
  }

  std::vector<Move> best_line(State state, Worth worth) {
    std::vector<Move> line;
    while (worth.plies != 0 && board_.empty(state) != 0) {
      const Cells move = best_move(state, worth);
      if (meter_.is_spent()) return {};
      line.push_back({state.turn});
      if (move != 0) line.back().point = board_.point(std::countr_zero(move));
      state = state.after(move);
      if (worth.plies)
        worth = {worth.value == Value::Win ? Value::Loss : Value::Win, *worth.plies - 1};
    }
    return line;
  }

  std::optional<Worth> solve_cell(int cell, const PerfectPlay& play) {
    const State start = board_.start();
    if ((winning_cells(start) & only(cell)) != 0) return Worth{Value::Win, 1};
    if (!play.worth) return std::nullopt;
    if (!play.line.empty() && play.line.front().point == board_.point(cell)) return play.worth;
    // No move is worth more than the position.
    const State next = start.after(only(cell));
    auto reply = play.worth->value == Value::Loss ? Worth{Value::Win}
                                                  : value_of(next, play.worth->value == Value::Win);
    if (!reply) return std::nullopt;
    reply->plies = plies_of(next, reply->value);
    return one_ply_earlier(*reply);
  }

  std::vector<CellWorth> solve_cells(Cells legal, const PerfectPlay& play) {
    std::array<std::optional<Worth>, kMostEmptyPoints> worths;
    std::vector<CellWorth> cells;
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      if ((legal & only(cell)) == 0) continue;
      const int twin = board_.first_twin(cell);
      worths[cell] = worths[twin] && !meter_.is_spent() ? worths[twin] : solve_cell(cell, play);
      cells.push_back({board_.point(cell), worths[cell]});
      if (progress_ != nullptr && worths[cell]) ++progress_->parts_done;
    }
    return cells;
  }

  perfect::SmallBoard board_;
  Meter meter_;
  perfect::WinSearch search_;
  Progress* progress_;
};

}  // namespace

std::string_view to_string(Value value) {
  switch (value) {
    case Value::Loss: return "loss";
    case Value::Draw: return "draw";
    case Value::Win: break;
  }
  return "win";
}

Worth worth_of_ending(Status status, Side turn) {
  if (status == Status::Draw) return {Value::Draw};
  return {status == win_for(turn) ? Value::Win : Value::Loss, 0};
}

std::optional<Worth> PerfectPlay::worth_of(Point point) const {
  const auto found = std::ranges::find(cells, point, &CellWorth::point);
  return found == cells.end() ? std::nullopt : found->worth;
}

std::vector<Point> PerfectPlay::points_with(Value value) const {
  std::vector<Point> points;
  for (const CellWorth& cell : cells) {
    if (cell.worth && cell.worth->value == value) points.push_back(cell.point);
  }
  return points;
}

Result<void> can_solve_perfectly(const Position& position) {
  const int empty = position.board.count(Cell::Empty);
  if (empty <= kMostEmptyPoints) return {};
  return fail(
      tr("perfect play needs at most {most} empty points, and this position has {empty}; use a "
         "board of 5x5 or "
         "less, or search for a forced win (VCF or VCT)",
         "most"_a = kMostEmptyPoints, "empty"_a = empty));
}

PerfectPlay solve_perfectly(const Position& position, const Budget& budget) {
  if (const Outcome outcome = outcome_of(position); outcome.is_over())
    return {.worth = worth_of_ending(outcome.status, position.turn)};
  if (!can_solve_perfectly(position)) return {};
  return Solver(position, budget).solve();
}

}  // namespace stonelens::solver
