#include "ai/board_tree.hpp"
#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "ai/recipe.hpp"
#include "ai/searchers.hpp"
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

Decision decide_by_search(SearchSettings settings, const Position& position, const Limits& limits,
                          const std::stop_token& stop) {
  settings.orders_moves = limits.orders_moves;
  settings.uses_table = limits.uses_table;
  if (limits.depth > 0) settings.depth = limits.depth;
  const SearchResult search = count_search(position, settings, stop);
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

template <bool Prunes>
Decision decide(const Position& position, const Limits& limits, const std::stop_token& stop) {
  return decide_by_search({.prunes = Prunes}, position, limits, stop);
}

const std::vector<Weight>& line_weights() {
  constexpr LineWeights kUsual;
  static const std::vector<Weight> kWeights = {
      make_weight("one", msg("Line with one"), kUsual.own[0], kUsual.other[0]),
      make_weight("two", msg("Line with two"), kUsual.own[1], kUsual.other[1]),
      make_weight("three", msg("Line with three"), kUsual.own[2], kUsual.other[2]),
      make_weight("four", msg("Line with more"), kUsual.own[3], kUsual.other[3])};
  return kWeights;
}

constexpr std::array<ParameterKind, 1> kSearchParameters = {{
    {.key = "depth",
     .title = msg("Depth (0: usual)"),
     .meaning = msg("How many moves it looks ahead. 0 is the usual: to the end on 3x3, else 2"),
     .most = kMaxSearchDepth},
}};

SearchSettings search_of(const Recipe& recipe) {
  SearchSettings settings{.prunes = recipe.base == kAlphaBeta.name,
                          .depth = static_cast<int>(recipe.parameters.front().value)};
  for (std::size_t i = 0; i < recipe.weights.size(); ++i) {
    settings.weights.own[i] = recipe.weights[i].of(Role::Attack);
    settings.weights.other[i] = recipe.weights[i].of(Role::Defense);
  }
  return settings;
}

constexpr RecipeBase search_base(Message summary) {
  return {.weights = line_weights,
          .summary = summary,
          .parameters = kSearchParameters,
          .decide_until = [](const Recipe& recipe, const Position& position, const Limits& limits,
                             const std::stop_token& stop) {
            return decide_by_search(search_of(recipe), position, limits, stop);
          }};
}

constexpr RecipeBase kMinimaxBase =
    search_base(msg("A custom AI: minimax with its own depth and weights."));
constexpr RecipeBase kAlphaBetaBase =
    search_base(msg("A custom AI: alphabeta with its own depth and weights."));

}  // namespace

constinit const Player kMinimax = {
    .name = "minimax",
    .summary =
        msg("Tries every move and every answer down to a depth, and backs the values up.").english,
    .plays = msg("every game").english,
    .branches = kSearchingBranches,
    .supports = every_game,
    .decide = &decide<false>,
    .recipe_base = &kMinimaxBase,
};

constinit const Player kAlphaBeta = {
    .name = "alphabeta",
    .summary = msg("Minimax that skips the branches which cannot change its choice.").english,
    .plays = msg("every game").english,
    .branches = kSearchingBranches,
    .supports = every_game,
    .decide = &decide<true>,
    .recipe_base = &kAlphaBetaBase,
};

std::optional<SearchSettings> search_settings_of(const Player& player) {
  if (player.recipe_base != &kMinimaxBase && player.recipe_base != &kAlphaBetaBase)
    return std::nullopt;
  return search_of(*recipe_of(player));
}

}  // namespace stonelens::ai
