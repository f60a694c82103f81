#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "ai/highest_total.hpp"
#include "ai/mcts_search.hpp"
#include "ai/recipe.hpp"
#include "ai/searchers.hpp"
#include "base/yield.hpp"
#include "rules/fouls.hpp"

namespace stonelens::ai {
namespace {

/// In the order of `Rollout`.
constexpr std::array<ParameterWord, 4> kRolloutWords = {{
    {"auto", msg("As uniform on up to 16 points, and as lines on more")},
    {"uniform", msg("Any legal point, each as likely as the next")},
    {"tactical", msg("Win if that is possible, else block a win, else play anywhere")},
    {"lines", msg("A point of one of the fullest open lines, the mover's first")},
}};

constexpr std::array<ParameterKind, 3> kMctsParameters = {{
    {.key = "rounds",
     .title = msg("Rounds"),
     .meaning = msg("How many games it simulates for each move"),
     .usual = MctsSettings{}.rounds,
     .least = 1,
     .most = 1'000'000},
    {.key = "exploration",
     .title = msg("Exploration"),
     .meaning = msg("The c of UCT. At 0 it stays with the best win rate, and the higher c is, the "
                    "more evenly it visits"),
     .usual = MctsSettings{}.exploration,
     .most = 100,
     .is_whole = false},
    {.key = "rollout",
     .title = msg("Rollout"),
     .meaning = msg("How a simulated game picks its moves"),
     .most = kRolloutWords.size() - 1,
     .words = kRolloutWords},
}};

MctsSettings sampling_of(const Recipe& recipe) {
  return {.rounds = static_cast<int>(recipe.parameters[0].value),
          .exploration = recipe.parameters[1].value,
          .rollout = static_cast<Rollout>(static_cast<int>(recipe.parameters[2].value))};
}

/// Plays one round at least, and notes how the visits stood at each power of ten.
std::vector<step::VisitsCompared> play_rounds(MctsSearch& search, int rounds, const Limits& limits,
                                              const std::stop_token& stop) {
  const auto start = std::chrono::steady_clock::now();
  const auto is_late = [&] {
    return limits.time && std::chrono::duration_cast<std::chrono::milliseconds>(
                              std::chrono::steady_clock::now() - start) >= *limits.time;
  };
  std::vector<step::VisitsCompared> standings;
  search.play_round();
  for (int milestone = 100; search.rounds() < rounds && !should_stop(stop) && !is_late();) {
    if (search.rounds() == milestone) {
      standings.push_back({milestone, search.result().moves});
      milestone *= 10;
    }
    search.play_round();
  }
  return standings;
}

/// Whether the opponent's stone there would win, or make a threat that cannot be met.
bool is_urgent(const Position& position, Point point) {
  const Side other = opponent(position.turn);
  return !foul_at(position, point, other) &&
         prospect_at(position, point, other).threat() >= ThreatKind::DoubleThree;
}

bool applies(Branch branch, const Position& position, const SampledMove& best) {
  switch (branch) {
    case Branch::First: return position.board.is_blank();
    case Branch::Attack: return best.tally.percent() >= kSurePercent;
    case Branch::Special: return best.tally.percent() <= 100 - kSurePercent;
    case Branch::Defend: return is_urgent(position, best.point);
    case Branch::Other: break;
  }
  return true;
}

Decision decide_by_sampling(MctsSettings settings, const Position& position, const Limits& limits,
                            const std::stop_token& stop) {
  settings.seed = limits.seed;
  if (limits.nodes)
    settings.rounds = static_cast<int>(std::clamp<std::uint64_t>(*limits.nodes, 1, kMaxRounds));
  MctsSearch search(position, settings);
  if (!search.has_move())
    return {.cells = unscored_cells(position), .steps = {step::NoLegalPoint{}}};
  const auto standings = play_rounds(search, settings.rounds, limits, stop);
  const MctsResult result = search.result();
  const SampledMove& best = result.moves.front();

  Decision decision{.cells = sampled_cells(position, result.moves)};
  choose(decision, best.point);
  decision.steps.emplace_back(step::RoundsPlayed{result});
  decision.steps.insert(decision.steps.end(), standings.begin(), standings.end());
  note_scores(decision);
  decision.steps.emplace_back(step::VisitsCompared{result.rounds, result.moves});
  name_branch(decision, kSearchingBranches, [&](Branch branch) {
    return step::WinRateTried{branch, applies(branch, position, best)};
  });
  decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

constexpr RecipeBase kMctsBase = {
    .summary = msg("A custom AI: mcts with its own rounds, exploration and rollouts."),
    .parameters = kMctsParameters,
    .decide_until = [](const Recipe& recipe, const Position& position, const Limits& limits,
                       const std::stop_token& stop) {
      return decide_by_sampling(sampling_of(recipe), position, limits, stop);
    }};

}  // namespace

constinit const Player kMcts = {
    .name = "mcts",
    .summary = msg("Simulates thousands of games, more of them after the moves that do well, and "
                   "plays the move that it tried most.")
                   .english,
    .plays = msg("every game").english,
    .branches = kSearchingBranches,
    .supports = every_game,
    .decide =
        [](const Position& position, const Limits& limits, const std::stop_token& stop) {
          return decide_by_sampling({}, position, limits, stop);
        },
    .recipe_base = &kMctsBase,
};

std::vector<CellScore> sampled_cells(const Position& position, std::span<const SampledMove> moves) {
  std::vector<CellScore> cells = unscored_cells(position);
  for (const auto& [point, tally] : moves) {
    CellScore& cell = *std::ranges::lower_bound(cells, point, {}, &CellScore::point);
    cell.add({Role::Attack, tally.won, {}, cause::Sampled{tally}});
    cell.add({Role::Defense, tally.drawn, {}, cause::Sampled{tally}});
    cell.add({Role::Bonus, tally.lost(), {}, cause::Sampled{tally}});
  }
  return cells;
}

std::optional<MctsSettings> mcts_settings_of(const Player& player) {
  if (player.recipe_base != &kMctsBase) return std::nullopt;
  return sampling_of(*recipe_of(player));
}

std::string_view key_of(Rollout rollout) {
  return kRolloutWords[static_cast<std::size_t>(rollout)].key;
}

}  // namespace stonelens::ai
