#include "solver/perfect/small_board.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "rules/fouls.hpp"
#include "rules/symmetry.hpp"
#include "rules/win_lines.hpp"

namespace stonelens::solver::perfect {

MoveList ordered(Cells cells, const Survey& survey) {
  const auto potential = [&](int cell) {
    return survey.of.black.potential_at[cell] + survey.of.white.potential_at[cell];
  };
  MoveList list;
  for (; cells != 0; cells &= cells - 1) {
    const int cell = std::countr_zero(cells);
    int place = list.count++;
    for (; place > 0 && potential(list.cells[place - 1]) < potential(cell); --place)
      list.cells[place] = list.cells[place - 1];
    list.cells[place] = static_cast<std::uint8_t>(cell);
  }
  return list;
}

SmallBoard::SmallBoard(const Position& root)
    : root_(root),
      points_(root.board.find(Cell::Empty)),
      fouls_(root.rules.has_fouls()),
      plain_(!fouls_) {
  assert(cell_count() <= kMostEmptyPoints && "ask can_solve_perfectly first");
  for (const WinLine& win_line : win_lines(root)) {
    if (win_line.stones.white == 0)
      stretches_without_white_.push_back(cells_of(win_line.span.points()));
    for (const Side side : kSides) {
      if (!win_line.alive[side]) continue;
      const Line& line = lines_[side].emplace_back(line_on(win_line.span, side));
      plain_ = plain_ && line.overline_ends == 0 && line.blocking_ends == 0;
    }
  }
  find_twins();
}

Cells SmallBoard::cells_of(const std::vector<Point>& points) const {
  Cells cells = 0;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (std::ranges::count(points, point(cell)) > 0) cells |= only(cell);
  }
  return cells;
}

SmallBoard::Line SmallBoard::line_on(const Segment& span, Side side) const {
  const RuleTraits& rule = traits(root_.rules.rule);
  const std::vector<Point> ends = {span.before(), span.after()};
  const bool blockable = !rule.blocked_five_wins && std::ranges::all_of(ends, [&](Point end) {
    return root_.board.is_empty(end) || root_.board[end] == stone_of(opponent(side));
  });
  return {.cells = cells_of(span.points()),
          .overline_ends = rule.overline_wins[side] ? 0 : cells_of(ends),
          .blocking_ends = blockable ? cells_of(ends) : 0};
}

void SmallBoard::find_twins() {
  std::iota(twins_.begin(), twins_.end(), 0);
  for (const Symmetry& symmetry : kSymmetries) {
    if (symmetry(root_.board) != root_.board) continue;
    for (int cell = 0; cell < cell_count(); ++cell) {
      const Cells image = cells_of({symmetry(point(cell), root_.rules.size)});
      twins_[cell] = std::min(twins_[cell], std::countr_zero(image));
    }
  }
}

bool SmallBoard::is_foul(const State& state, int cell) const {
  Position position = root_;
  for (const Side side : kSides) {
    for (Cells rest = state.stones[side]; rest != 0; rest &= rest - 1)
      position.board.set(point(std::countr_zero(rest)), stone_of(side));
  }
  return foul_at(position, point(cell)).has_value();
}

Cells SmallBoard::legal(const State& state, Cells cells) const {
  if (!has_fouls(state.turn)) return cells;
  for (Cells rest = cells; rest != 0; rest &= rest - 1) {
    if (const int cell = std::countr_zero(rest); is_foul(state, cell)) cells &= ~only(cell);
  }
  return cells;
}

std::uint64_t SmallBoard::potential_despite_fouls(const State& state) const {
  // Every foul lies on at least two stretches of five that hold no white stone.
  Cells on_one = 0;
  Cells on_two = 0;
  for (const Cells stretch : stretches_without_white_) {
    if ((stretch & state.stones.white) != 0) continue;
    on_two |= on_one & stretch;
    on_one |= stretch;
  }
  std::uint64_t potential = 0;
  for (const Line& line : lines_.white) {
    if (line.is_alive(state, Side::White))
      potential += potential_of(std::popcount(line.cells & ~(state.stones.white | on_two)));
  }
  return potential;
}

Survey SmallBoard::survey(const State& state, PerSide<int> moves) const {
  Survey survey;
  survey.rivals.fill(~Cells{0});
  for (const Side side : kSides) {
    Survey::Outlook& outlook = survey.of[side];
    for (const Line& line : lines_[side]) {
      if (!line.is_alive(state, side)) continue;
      const Cells gaps = line.cells & ~state.stones[side];
      const int missing = std::popcount(gaps);
      if (missing > moves[side]) continue;
      if (missing == 1) outlook.completions |= gaps;
      outlook.potential += potential_of(missing);
      for (Cells rest = gaps; rest != 0; rest &= rest - 1) {
        const int cell = std::countr_zero(rest);
        outlook.potential_at[cell] += potential_of(missing);
        survey.rivals[cell] &= gaps;
      }
    }
  }
  return survey;
}

}  // namespace stonelens::solver::perfect
