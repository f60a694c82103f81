#include <algorithm>
#include <cmath>
#include <random>

#include "ai/built_in.hpp"
#include "ai/engine_cells.hpp"
#include "ai/highest_total.hpp"
#include "ai/second_look.hpp"
#include "base/translation.hpp"
#include "engine/engine.hpp"
#include "engine/move_picker.hpp"
#include "engine/surroundings.hpp"
#include "engine/tactics.hpp"

namespace stonelens::ai {
namespace {

using engine::Force;
using engine::SearchBoard;
using engine::Spot;

/// A weaker level errs as people do: it overlooks moves, and does not look far ahead.
struct Level {
  std::size_t noticed = 0;  ///< How many first moves it looks at, or 0 for all.
  double temperature = 0;   ///< How much chance decides which, in logits.
  std::optional<int> depth;
  std::uint64_t nodes = 0;
};

/// The levels are at most about 250 Elo apart, and full strength is last; see docs/engine.md.
constexpr auto kStrengths = std::to_array<Level>({
    {.noticed = 1, .temperature = 4.2, .depth = 1, .nodes = 500},
    {.noticed = 1, .temperature = 3.0, .depth = 1, .nodes = 500},
    {.noticed = 1, .temperature = 2.3, .depth = 1, .nodes = 500},
    {.noticed = 1, .temperature = 1.7, .depth = 1, .nodes = 500},
    {.noticed = 1, .temperature = 1.1, .depth = 1, .nodes = 500},
    {.noticed = 2, .temperature = 1.7, .depth = 1, .nodes = 500},
    {.noticed = 3, .temperature = 1.8, .depth = 1, .nodes = 500},
    {.noticed = 3, .temperature = 1.2, .depth = 2, .nodes = 500},
    {.noticed = 4, .temperature = 1.2, .depth = 3, .nodes = 1'500},
    {.noticed = 5, .temperature = 1.05, .depth = 4, .nodes = 2'000},
    {.noticed = 6, .temperature = 0.95, .nodes = 3'000},
    {.noticed = 8, .temperature = 0.85, .nodes = 6'000},
    {.noticed = 10, .temperature = 0.7, .nodes = 15'000},
    {.noticed = 14, .temperature = 0.6, .nodes = 35'000},
    {.noticed = 20, .temperature = 0.5, .nodes = 80'000},
    {.noticed = 32, .temperature = 0.3, .nodes = 220'000},
    {.nodes = 400'000},
});
static_assert(kStrengths.size() == kLevelCount + 1);

/// Draws moves by the engine's own guess at them. No level overlooks a five.
std::vector<Point> notice_moves(SearchBoard& board, const Level& level, std::uint64_t seed) {
  constexpr double kUrgent = 7;
  constexpr double kUnmissable = 1000;
  const engine::Priorities priority_of(board);
  const auto win = engine::quick_win(board);
  const auto forced = engine::defenses(board);
  std::mt19937_64 random(seed ^ board.hash());
  std::vector<std::pair<double, Point>> drawn;
  engine::for_each_spot(board.rows_near_stones(), board.size(), [&](Spot spot) {
    if (!is_legal(board, spot, board.turn())) return;
    const double uniform = std::ldexp(static_cast<double>(random() >> 12U) + 0.5, -52);
    double logit = (static_cast<double>(priority_of(spot)) / engine::kPriorityPerLogit) -
                   (level.temperature * std::log(-std::log(uniform)));
    if (win && win->move == spot) logit += 2 * (win->plies == 1 ? kUnmissable : kUrgent);
    if (forced && forced->moves.contains(spot)) logit += forced->plies == 2 ? kUnmissable : kUrgent;
    drawn.emplace_back(logit, spot.point());
  });
  std::ranges::sort(drawn, std::greater{});
  std::vector<Point> points;
  for (const auto& each : std::span(drawn).first(std::min(level.noticed, drawn.size()))) {
    points.push_back(each.second);
  }
  return points;
}

void note_evaluation(Decision& decision, const SearchBoard& board) {
  step::Evaluated sums{.situation = board.situation(), .score = board.evaluate()};
  sums.tempo = board.model().weights(board.turn(), sums.situation)[engine::layout::kTempo] +
               engine::surroundings_of(board).rest;
  sums.win_rate = board.win_rate(sums.score);
  for (const CellScore& cell : decision.cells) {
    for (const Term& term : cell.terms()) {
      if (std::holds_alternative<cause::Decisive>(term.cause)) continue;
      (term.role == Role::Attack ? sums.attack : sums.defense) += term.value;
    }
  }
  decision.steps.emplace_back(sums);
}

/// Depths that agree on the move share a step.
void note_depth(std::vector<Step>& steps, int depth, const engine::Report& report) {
  step::Deepened now{depth, depth, report.nodes, report.lines.front()};
  if (auto* before = std::get_if<step::Deepened>(&steps.back())) {
    if (before->line.moves.front() == now.line.moves.front()) {
      now.from = before->from;
      now.replaced = before->replaced;
      steps.pop_back();
    } else {
      now.replaced = before->line.moves.front();
    }
  }
  steps.emplace_back(std::move(now));
}

engine::Line search(Decision& decision, const Position& position, const engine::Model& model,
                    const engine::Limits& limits, const std::stop_token& stop) {
  engine::Report finished;
  const engine::Report last =
      engine::Engine({.model = &model})
          .search(position, limits, stop, [&](const engine::Report& report) {
            note_depth(decision.steps, report.depth, report);
            finished = report;
          });
  if (last.lines != finished.lines) note_depth(decision.steps, last.depth + 1, last);
  std::get<step::Deepened>(decision.steps.back()).nodes = last.nodes;
  return last.lines.front();
}

bool is_branch(Branch branch, const Position& position, SearchBoard& board,
               const engine::Line& line) {
  const Spot move(line.moves.front());
  const auto threatens = [&](Side side) {
    return engine::all_shape_sets()[board.combination(move, side).number()].front() >=
           engine::LineShape::NarrowThree;
  };
  const int plies = line.plies_to_end().value_or(0);
  const auto forced = engine::defenses(board);
  const bool must_defend =
      forced && (forced->plies == 2 || board.force(move, position.turn) < Force::Four);
  switch (branch) {
    case Branch::First: return position.board.is_blank();
    case Branch::Special: return plies < 0;
    case Branch::Attack: return plies > 0 || (!must_defend && threatens(position.turn));
    case Branch::Defend: return must_defend || threatens(opponent(position.turn));
    case Branch::Other: break;
  }
  return true;
}

Decision decide_at(const Level& level, const Position& position, const Limits& limits,
                   const std::stop_token& stop) {
  const auto start = std::chrono::steady_clock::now();
  // The levels know only lines, so that they stay as strong as they were measured.
  const Rule rule = position.rules.rule;
  const engine::Model& model =
      level.noticed > 0 ? engine::Model::fitted(rule) : engine::Model::with_networks(rule);
  SearchBoard board(position, model);
  Decision decision{.cells = engine_cells(position, board)};
  if (!decision.cells.empty()) note_scores(decision);
  if (position.rules.has_fouls()) drop_fouls(decision);
  if (std::ranges::all_of(decision.cells,
                          [](const auto& cell) { return cell.foul().has_value(); })) {
    decision.steps.emplace_back(step::NoLegalPoint{});
    return decision;
  }
  note_evaluation(decision, board);

  // A level keeps its own limit. Full strength takes any.
  engine::Limits budget{.nodes = limits.nodes, .depth = level.depth};
  if (level.noticed > 0) {
    budget.nodes = std::min(level.nodes, limits.nodes.value_or(level.nodes));
    budget.only = notice_moves(board, level, limits.seed);
    if (!budget.only.empty()) decision.steps.emplace_back(step::MovesNoticed{budget.only});
  } else if (!limits.nodes && !limits.time) {
    budget.nodes = level.nodes;
  }
  if (limits.time) {
    const auto spent = std::chrono::steady_clock::now() - start;
    budget.time = *limits.time - std::chrono::ceil<std::chrono::milliseconds>(spent);
  }
  const engine::Line line = search(decision, position, model, budget, stop);

  choose(decision, line.moves.front());
  decision.second_look = std::make_shared<const SecondLook>(position, &model);
  name_branch(decision, kScoringBranches, [&](Branch branch) {
    return step::PurposeTried{branch, is_branch(branch, position, board, line)};
  });
  decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

template <std::size_t Number>
constexpr Player level(std::string_view name, Message summary, bool is_former_name = false) {
  return {.name = name,
          .summary = summary.english,
          .plays = msg("five in a row").english,
          .branches = kScoringBranches,
          .supports = engine::can_play,
          .decide =
              [](const Position& position, const Limits& limits, const std::stop_token& stop) {
                return decide_at(kStrengths[Number - 1], position, limits, stop);
              },
          .is_former_name = is_former_name};
}

constexpr Message kCareless = msg("Plays the first move that it sees, and often misses a three.");
constexpr Message kHasty = msg("Plays the first move that it sees.");
constexpr Message kCasual = msg("Compares two or three moves, and hardly looks ahead.");
constexpr Message kClub = msg("Follows a few moves a little way.");
constexpr Message kExpert = msg("Follows many moves far.");

}  // namespace

constinit const std::array<Player, kLevelCount> kLevels = {
    level<1>("level-1", kCareless), level<2>("level-2", kCareless), level<3>("level-3", kHasty),
    level<4>("level-4", kHasty),    level<5>("level-5", kHasty),    level<6>("level-6", kCasual),
    level<7>("level-7", kCasual),   level<8>("level-8", kCasual),   level<9>("level-9", kClub),
    level<10>("level-10", kClub),   level<11>("level-11", kClub),   level<12>("level-12", kClub),
    level<13>("level-13", kExpert), level<14>("level-14", kExpert), level<15>("level-15", kExpert),
    level<16>("level-16", kExpert)};
constinit const Player kEngine = level<kLevelCount + 1>(
    "engine", msg("A deep search over shapes whose weights it learned from its own games."));

constinit const Player kEngine1 = level<3>("engine-1", kHasty, true);
constinit const Player kEngine2 = level<6>("engine-2", kCasual, true);
constinit const Player kEngine3 = level<9>("engine-3", kClub, true);
constinit const Player kEngine4 = level<13>("engine-4", kExpert, true);

}  // namespace stonelens::ai
