#include "ai/menace.hpp"

#include <random>

#include "ai/built_in.hpp"
#include "ai/deciding.hpp"
#include "ai/recipe.hpp"

namespace stonelens::ai {
namespace {

std::vector<CellScore> cells_with_beads(const Position& position, const Box& box) {
  std::vector<CellScore> cells = unscored_cells(position);
  for (CellScore& cell : cells) {
    for (const Beads& beads : box) {
      if (beads.move == cell.point())
        cell.add({.value = beads.count, .cause = cause::Boxed{beads.at_first}});
      if (std::ranges::count(beads.mirrors, cell.point()) > 0)
        cell.add({.cause = cause::Boxed{beads.at_first, beads.move}});
    }
  }
  return cells;
}

/// The games played so far shake the box, or it would give the same bead in game after game.
Point draw_bead(const Box& box, const Board& board, std::uint64_t seed, int games) {
  const std::uint64_t state =
      seed_for(board, std::mt19937_64(seed)() + static_cast<std::uint64_t>(games));
  auto bead = static_cast<int>(std::mt19937_64(state)() % static_cast<unsigned>(beads_in(box)));
  return std::ranges::find_if(box, [&](const Beads& each) { return (bead -= each.count) < 0; })
      ->move;
}

}  // namespace

Decision decide_by_beads(const Matchboxes& boxes, const Position& position, const Limits& limits) {
  const Box box = boxes.box_for(position);
  Decision decision{.cells = cells_with_beads(position, box), .steps = {step::BoxOpened{box}}};
  if (decision.cells.empty()) {
    decision.steps = {step::NoLegalPoint{}};
    return decision;
  }
  for (const Beads& beads : box) {
    if (beads.count > 0) decision.choices.push_back(beads.move);
  }
  if (box.empty()) {
    choose(decision, decision.cells.front().point());
  } else if (decision.choices.empty()) {
    decision.resigns = true;
  } else if (limits.coin && std::ranges::count(decision.choices, *limits.coin) > 0) {
    decision.move = limits.coin;
  } else {
    decision.move = draw_bead(box, position.board, limits.seed, boxes.total().games());
  }
  if (position.board.is_blank()) decision.branch = Branch::First;
  if (decision.resigns) decision.branch = Branch::Special;
  decision.steps.emplace_back(step::BeadDrawn{decision.branch});
  if (decision.move) decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

constexpr RecipeBase kMenaceBase = {
    .decide = [](const Recipe& recipe, const Position& position,
                 const Limits& limits) { return decide_by_beads(recipe.boxes, position, limits); },
    .summary = msg("A custom AI: menace with its own beads, won and lost in its games.")};

constinit const Player kMenace = {
    .name = "menace",
    .summary = msg("Draws a bead from a matchbox, and learns from each game in the Lab.").english,
    .plays = msg("tic-tac-toe").english,
    .branches = kScoringBranches,
    .supports = [](const RuleSet& rules) { return rules.is_tic_tac_toe(); },
    .decide = [](const Position& position, const Limits& limits,
                 const std::stop_token& /*stop*/) { return decide_by_beads({}, position, limits); },
    .recipe_base = &kMenaceBase,
};

}  // namespace stonelens::ai
