#include "solver/perfect/win_search.hpp"

#include <algorithm>

namespace stonelens::solver::perfect {

std::optional<bool> WinSearch::can_win(const State& state, Side attacker, int moves) {
  const bool won = wins(state, attacker, moves);
  return meter_.is_spent() ? std::nullopt : std::optional(won);
}

int WinSearch::moves_that_fit(const State& state, Side attacker) const {
  const int empty = std::popcount(board_.empty(state));
  if (board_.has_fouls(Side::Black)) return empty;  // Black's passes can stretch the game.
  return (empty + (state.turn == attacker ? 1 : 0)) / 2;
}

bool WinSearch::wins(const State& state, Side attacker, int moves) {
  moves = std::min(moves, moves_that_fit(state, attacker));
  Bounds bounds = table_.find(state, attacker);
  if (moves <= bounds.too_few) return false;
  if (moves >= bounds.enough) return true;
  if (!meter_.spend()) return false;
  const bool won = wins_by_search(state, attacker, moves);
  (won ? bounds.enough : bounds.too_few) = moves;
  if (!meter_.is_spent()) table_.store(state, attacker, bounds);
  return won;
}

/// The mover's moves that can succeed, less some that provably fail. No move wins at once.
Cells WinSearch::candidates(const State& state, Side attacker, const Survey& survey) const {
  const Cells threats = survey.of[opponent(state.turn)].completions;
  Cells cells = board_.is_plain() && threats != 0 ? threats : board_.empty(state);
  if (state.turn != attacker || board_.has_fouls(opponent(attacker))) return cells;
  const Survey::Outlook& attack = survey.of[attacker];
  for (int cell = 0; cell < board_.cell_count(); ++cell) {
    if (attack.potential + attack.potential_at[cell] < potential_of(0)) cells &= ~only(cell);
  }
  return cells;
}

bool WinSearch::wins_by_search(const State& state, Side attacker, int moves) {
  const Side defender = opponent(attacker);
  const bool attacking = state.turn == attacker;
  const int moves_after = attacking ? moves - 1 : moves;
  PerSide<int> reach;
  reach[attacker] = moves;
  reach[defender] = moves_after;
  const Survey survey = board_.survey(state, reach);

  if (board_.legal(state, survey.of[state.turn].completions) != 0) return attacking;
  const std::uint64_t potential = survey.of[attacker].potential;
  if (moves_after == 0 || potential == 0) return false;
  // Erdős and Selfridge: by always taking the cell with the most potential, a defender who is free
  // to do so keeps the potential from growing, and a full line has a potential of one.
  if (!attacking && (board_.has_fouls(defender) ? board_.potential_despite_fouls(state)
                                                : potential) < potential_of(0))
    return false;

  Cells tried = 0;
  for (const int cell : ordered(candidates(state, attacker, survey), survey)) {
    // A cell is no better than one that lies on all of its lines.
    if (board_.is_plain() && (survey.rivals[cell] & tried) != 0) continue;
    if (!board_.is_legal(state, cell)) continue;
    tried |= only(cell);
    if (wins(state.after(only(cell)), attacker, moves_after) == attacking) return attacking;
    if (meter_.is_spent()) return false;
  }
  const bool must_pass = tried == 0 && board_.legal(state, board_.empty(state)) == 0;
  return must_pass ? wins(state.after(0), attacker, moves_after) : !attacking;
}

}  // namespace stonelens::solver::perfect
