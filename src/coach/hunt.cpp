#include "coach/hunt.hpp"

#include <algorithm>
#include <functional>

#include "ai/built_in.hpp"
#include "rules/game.hpp"

namespace stonelens::coach {
namespace {

/// The beam's width doubles from 1. The later rounds are only for a color that is still unbeaten.
constexpr int kRounds = 9;
constexpr int kRoundsToShorten = 6;
constexpr std::size_t kMovesTried = 8;
constexpr std::size_t kLongestGame = 60;

/// A game with the hunter to move, as `patterns` sees it.
struct Trail {
  Game game;
  std::vector<Point> tries;
  int promise = 0;
};

constexpr std::size_t kBytesPerTrail = sizeof(Trail) + (2 * kLongestGame * sizeof(Move)) + 256;

/// The strongest shape that a stone on the cell would make.
ShapeKind best_shape(const ai::CellScore& cell, ai::Role role) {
  ShapeKind best = ShapeKind::None;
  for (const ai::Term& term : cell.terms()) {
    if (const auto* shape = std::get_if<ai::cause::Shape>(&term.cause);
        shape != nullptr && term.role == role)
      best = std::max(best, shape->kind);
  }
  return best;
}

/// Grows faster than the score, as shapes that meet on one point are what wins, but is capped, so
/// that one threat does not hide the rest of the board.
int promise_of(int score) {
  constexpr int kCap = 1'000;
  const int capped = std::min(score, kCap);
  return capped * capped / kCap;
}

Trail scout(Game game) {
  constexpr int kDecisive = 100'000;
  const ai::Decision view = ai::kPatterns.decide(game.position(), {}, {});
  Trail trail{std::move(game)};
  if (!view.move) return trail;
  const ai::CellScore& favorite = *view.cell(*view.move);
  std::vector<const ai::CellScore*> others;
  for (const ai::CellScore& cell : view.cells) {
    trail.promise -= promise_of(cell.defense()) / 2;
    if (cell.foul()) continue;
    trail.promise += promise_of(cell.attack());
    if (&cell != &favorite) others.push_back(&cell);
  }
  if (favorite.attack() >= kDecisive) trail.promise += favorite.attack();

  trail.tries = {favorite.point()};
  if (best_shape(favorite, ai::Role::Attack) == ShapeKind::Five ||
      best_shape(favorite, ai::Role::Defense) == ShapeKind::Five)
    return trail;
  std::ranges::stable_sort(others, std::greater{}, [](const ai::CellScore* cell) {
    return (2 * cell->attack()) + cell->defense();
  });
  others.resize(std::min(others.size(), kMovesTried - 1));
  for (const ai::CellScore* cell : others) trail.tries.push_back(cell->point());
  return trail;
}

class Hunt {
 public:
  Hunt(const Opponent& ai, const RuleSet& rules) : ai_(ai), rules_(rules) {}

  bool has_won() const { return !best_.empty(); }

  SideAudit tally() const {
    return has_won() ? SideAudit{.games = 1, .lost = 1, .losses = {best_}} : SideAudit{};
  }

  /// Looks for a shorter win than the best so far. False if the budget ended.
  bool sweep(std::size_t width) {
    std::vector<Trail> beam;
    if (!follow(Game(rules_), beam)) return false;
    while (!beam.empty()) {
      std::vector<Trail> next;
      for (const Trail& trail : beam) {
        if (!extend(trail, next)) return false;
      }
      std::ranges::stable_sort(next, std::greater{}, &Trail::promise);
      beam.clear();
      for (Trail& trail : next) {
        // Equal promise nearly always means the same stones, transposed or mirrored.
        if (beam.size() < width && (beam.empty() || beam.back().promise != trail.promise))
          beam.push_back(std::move(trail));
      }
    }
    return true;
  }

 private:
  std::size_t longest_wanted() const { return has_won() ? best_.size() - 1 : kLongestGame; }

  bool extend(const Trail& trail, std::vector<Trail>& next) {
    return std::ranges::all_of(trail.tries, [&](Point point) {
      Game game = trail.game;
      game.play({opponent(ai_.side), point});
      return follow(std::move(game), next);
    });
  }

  /// Lets the AI reply, and keeps the game if it can still become the shortest win.
  bool follow(Game game, std::vector<Trail>& next) {
    const std::size_t length = game.moves().size();
    if (length > longest_wanted()) return true;
    if (game.outcome().status == win_for(opponent(ai_.side))) best_ = game.moves();
    if (game.outcome().is_over() || length + 2 > longest_wanted()) return true;
    if (game.position().turn == ai_.side) {
      const auto decision = ai_.decide(game.position());
      if (!decision) return false;
      game.play({ai_.side, decision->move});
    }
    if (!game.outcome().is_over()) next.push_back(scout(std::move(game)));
    return true;
  }

  const Opponent& ai_;
  RuleSet rules_;
  std::vector<Move> best_;
};

}  // namespace

PerSide<SideAudit> hunt(const PerSide<Opponent>& opponents, const RuleSet& rules,
                        const solver::Budget& budget) {
  // A beam, the trails that grow from it, and the room that sorting and growing them takes.
  const std::size_t widest =
      std::max<std::size_t>(1, budget.memory / (4 * kMovesTried * kBytesPerTrail));
  PerSide<Hunt> hunts = {{opponents.black, rules}, {opponents.white, rules}};
  if (budget.progress != nullptr) budget.progress->parts = kRounds;
  bool in_budget = true;
  for (int round = 0; round < kRounds && in_budget; ++round) {
    const std::size_t width = std::size_t{1} << round;
    for (const Side side : {Side::White, Side::Black}) {
      if (in_budget && width <= widest && (round < kRoundsToShorten || !hunts[side].has_won()))
        in_budget = hunts[side].sweep(width);
    }
    if (budget.progress != nullptr && in_budget) budget.progress->parts_done = round + 1;
  }
  return {hunts.black.tally(), hunts.white.tally()};
}

}  // namespace stonelens::coach
