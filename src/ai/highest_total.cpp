#include "ai/highest_total.hpp"

#include "base/translation.hpp"

namespace stonelens::ai {
namespace {

std::vector<CellScore> scored_cells(const Position& position, const Scoring& scoring) {
  std::vector<CellScore> cells = unscored_cells(position);
  for (CellScore& cell : cells) {
    scoring.add_terms(cell, Role::Attack);
    scoring.add_terms(cell, Role::Defense);
    if (scoring.center_bonus && cell.point() == position.rules.size.center())
      cell.add({Role::Bonus, *scoring.center_bonus, {}, cause::Named{msg("center").english}});
  }
  return cells;
}

std::vector<Point> highest_legal(const std::vector<CellScore>& cells, TieBreak tie_break,
                                 Point center) {
  std::vector<Point> tied;
  int highest = 0;
  for (const CellScore& cell : cells) {
    if (cell.foul() || cell.total() < highest) continue;
    if (cell.total() > highest) tied.clear();
    highest = cell.total();
    tied.push_back(cell.point());
  }
  if (tie_break == TieBreak::NearestCenter) {
    std::ranges::stable_sort(tied, {}, [&](Point point) {
      const int across = point.x - center.x;
      const int down = point.y - center.y;
      return (across * across) + (down * down);
    });
  }
  return tied;
}

step::BranchTried try_branch(Branch branch, const Board& board, const CellScore& played,
                             const CellScore* rival, const Scoring& scoring) {
  // A custom weight of 0 must not make an attack of a move that scores nothing.
  const int attack_from = std::max(scoring.attack_from, 1);
  const int defend_from = std::max(scoring.defend_from, 1);
  switch (branch) {
    case Branch::First: return {branch, board.is_blank()};
    case Branch::Special: {
      const Term* trap = played.find<cause::Trap>(Role::Attack);
      if (rival == nullptr) return {branch, trap != nullptr && trap->value > 0};
      return {.branch = branch, .fired = rival->total() > played.total(), .rival = rival->point()};
    }
    case Branch::Attack:
      return {branch, played.attack() >= std::max(attack_from, played.defense()), attack_from};
    case Branch::Defend: return {branch, played.defense() >= defend_from, defend_from};
    case Branch::Other: break;
  }
  return {branch, true};
}

}  // namespace

int least_of(std::initializer_list<int> weights) {
  return std::ranges::min(weights, {}, [](int weight) { return std::pair(weight == 0, weight); });
}

void note_scores(Decision& decision) {
  for (const Role role : {Role::Attack, Role::Defense}) {
    const auto best = std::ranges::max_element(
        decision.cells, {}, [&](const CellScore& cell) { return cell.sum(role); });
    decision.steps.emplace_back(step::CellsScored{role, best->point()});
  }
}

const CellScore* drop_fouls(Decision& decision) {
  step::FoulsDropped dropped;
  const CellScore* best = nullptr;
  for (const CellScore& cell : decision.cells) {
    if (!cell.foul()) continue;
    dropped.points.push_back(cell.point());
    if (best == nullptr || cell.total() > best->total()) best = &cell;
  }
  decision.steps.emplace_back(std::move(dropped));
  return best;
}

Decision play_highest_total(const Position& position, const Scoring& scoring) {
  Decision decision{.cells = scored_cells(position, scoring)};
  if (!decision.cells.empty()) note_scores(decision);
  const CellScore* rival = drop_fouls(decision);
  const auto tied = highest_legal(decision.cells, scoring.tie_break, position.rules.size.center());
  if (tied.empty()) {
    decision.steps.emplace_back(step::NoLegalPoint{});
    return decision;
  }
  choose(decision, tied.front());
  decision.steps.emplace_back(step::HighestTaken{tied, scoring.tie_break});
  name_branch(decision, kScoringBranches, [&](Branch branch) {
    return try_branch(branch, position.board, *decision.cell(tied.front()), rival, scoring);
  });
  decision.steps.emplace_back(step::MoveChosen{});
  return decision;
}

}  // namespace stonelens::ai
