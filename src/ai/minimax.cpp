#include "ai/board_tree.hpp"
#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "base/translation.hpp"
#include "rules/fouls.hpp"
#include "rules/run.hpp"

namespace stonelens::ai {
namespace {

/// Scores are never negative, so a value is split at 0: attack is the part above it, and defense
/// is how far the rest lies above the worst move's. The totals then rank as the values do.
std::vector<CellScore> score_cells(const Position& position, const SearchResult& search) {
  int worst = 0;
  for (const RootMove& move : search.moves)
    worst = std::min(worst, move.value.value_or(SearchValue{}).number);
  std::vector<CellScore> cells = unscored_cells(position);
  for (CellScore& cell : cells) {
    const auto move = std::ranges::find(search.moves, cell.point(), &RootMove::point);
    if (move == search.moves.end() || !move->value) continue;
    const cause::BackedUp source{*move->value, search.scale};
    cell.add({Role::Attack, std::max(source.value.number, 0), {}, source});
    cell.add({Role::Defense, std::min(source.value.number, 0) - worst, {}, source});
  }
  return cells;
}

step::ValueTried try_branch(Branch branch, const Position& position, const SearchResult& search) {
  switch (branch) {
    case Branch::First: return {branch, position.board.is_blank()};
    case Branch::Attack: return {branch, search.value && search.scale.is_win(*search.value)};
    case Branch::Special: return {branch, search.value && search.scale.is_loss(*search.value)};
    case Branch::Defend: break;
    case Branch::Other: return {branch, true};
  }
  step::ValueTried tried{branch};
  for (const RootMove& move : search.moves) {
    if (move.point != search.best && move.value && search.scale.is_loss(*move.value))
      tried.losing.push_back(move.point);
  }
  // Cut-offs can hide that the other moves lose, so a block is also told from the board.
  tried.blocks = completes_a_line(position, *search.best, opponent(position.turn)) &&
                 !foul_at(position, *search.best, opponent(position.turn));
  tried.fired = tried.blocks || !tried.losing.empty();
  return tried;
}

template <bool Prunes>
Decision decide(const Position& position, const Limits& limits, const std::stop_token& stop) {
  const SearchResult search =
      count_search(position, {Prunes, limits.orders_moves, limits.uses_table, limits.depth}, stop);
  Decision decision{.cells = score_cells(position, search)};
  if (!search.best) {
    decision.steps.emplace_back(step::NoLegalPoint{});
    return decision;
  }
  choose(decision, *search.best);
  decision.steps.emplace_back(step::TreeSearched{search});
  decision.steps.emplace_back(step::ValuesCompared{});
  name_branch(decision, kSearchingBranches,
              [&](Branch branch) { return try_branch(branch, position, search); });
  decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

}  // namespace

constinit const Player kMinimax = {
    .name = "minimax",
    .summary =
        msg("Tries every move and every answer down to a depth, and backs the values up.").english,
    .plays = msg("every game").english,
    .branches = kSearchingBranches,
    .supports = every_game,
    .decide = &decide<false>,
};

constinit const Player kAlphaBeta = {
    .name = "alphabeta",
    .summary = msg("Minimax that skips the branches which cannot change its choice.").english,
    .plays = msg("every game").english,
    .branches = kSearchingBranches,
    .supports = every_game,
    .decide = &decide<true>,
};

}  // namespace stonelens::ai
