#include "coach/beam_search.hpp"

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

/// A game with the attacker to move, as `patterns` sees it.
struct BeamNode {
  Game game;
  std::vector<Point> tries;
  int value = 0;
};

constexpr std::size_t kBytesPerNode = sizeof(BeamNode) + (2 * kLongestGame * sizeof(Move)) + 256;

/// Whether a stone of either side on the cell would make five.
bool makes_five(const ai::CellScore& cell) {
  return std::ranges::any_of(cell.terms(), [](const ai::Term& term) {
    const auto* shape = std::get_if<ai::cause::Shape>(&term.cause);
    return shape != nullptr && shape->kind == ShapeKind::Five;
  });
}

/// Grows faster than the score, as shapes that meet on one point are what wins, but is capped, so
/// that one threat does not hide the rest of the board.
int weight_of(int score) {
  constexpr int kCap = 1'000;
  const int capped = std::min(score, kCap);
  return capped * capped / kCap;
}

BeamNode evaluated(Game game) {
  constexpr int kDecisive = 100'000;
  const ai::Decision view = ai::kPatterns.decide(game.position(), {}, {});
  BeamNode node{std::move(game)};
  if (!view.move) return node;
  const ai::CellScore& favorite = *view.cell(*view.move);
  std::vector<const ai::CellScore*> others;
  for (const ai::CellScore& cell : view.cells) {
    node.value -= weight_of(cell.defense()) / 2;
    if (cell.foul()) continue;
    node.value += weight_of(cell.attack());
    if (&cell != &favorite) others.push_back(&cell);
  }
  if (favorite.attack() >= kDecisive) node.value += favorite.attack();

  node.tries = {favorite.point()};
  if (makes_five(favorite)) return node;
  std::ranges::stable_sort(others, std::greater{}, [](const ai::CellScore* cell) {
    return (2 * cell->attack()) + cell->defense();
  });
  others.resize(std::min(others.size(), kMovesTried - 1));
  for (const ai::CellScore* cell : others) node.tries.push_back(cell->point());
  return node;
}

class BeamSearch {
 public:
  BeamSearch(const Opponent& ai, const RuleSet& rules) : ai_(ai), rules_(rules) {}

  bool has_won() const { return !best_.empty(); }

  SideAudit tally() const {
    return has_won() ? SideAudit{.games = 1, .lost = 1, .losses = {best_}} : SideAudit{};
  }

  /// Looks for a shorter win than the best so far. False if the budget ended.
  bool sweep(std::size_t width) {
    std::vector<BeamNode> beam;
    if (!follow(Game(rules_), beam)) return false;
    while (!beam.empty()) {
      std::vector<BeamNode> next;
      for (const BeamNode& node : beam) {
        for (const Point point : node.tries) {
          Game game = node.game;
          game.play({opponent(ai_.side), point});
          if (!follow(std::move(game), next)) return false;
        }
      }
      std::ranges::stable_sort(next, std::greater{}, &BeamNode::value);
      beam.clear();
      for (BeamNode& node : next) {
        // Equal value nearly always means the same stones, transposed or mirrored.
        if (beam.size() < width && (beam.empty() || beam.back().value != node.value))
          beam.push_back(std::move(node));
      }
    }
    return true;
  }

 private:
  std::size_t longest_wanted() const { return has_won() ? best_.size() - 1 : kLongestGame; }

  /// Lets the AI reply, and keeps the game if it can still become the shortest win.
  bool follow(Game game, std::vector<BeamNode>& next) {
    const std::size_t length = game.moves().size();
    if (length > longest_wanted()) return true;
    if (game.outcome().status == win_for(opponent(ai_.side))) best_ = game.moves();
    if (game.outcome().is_over() || length + 2 > longest_wanted()) return true;
    if (game.position().turn == ai_.side) {
      const auto decision = ai_.decide(game.position());
      if (!decision) return false;
      game.play({ai_.side, decision->move});
    }
    if (!game.outcome().is_over()) next.push_back(evaluated(std::move(game)));
    return true;
  }

  const Opponent& ai_;
  RuleSet rules_;
  std::vector<Move> best_;
};

}  // namespace

PerSide<SideAudit> beam_search(const PerSide<Opponent>& opponents, const RuleSet& rules,
                               const solver::Budget& budget) {
  // A beam, the nodes that grow from it, and the room that sorting and growing them takes.
  const std::size_t widest =
      std::max<std::size_t>(1, budget.memory / (4 * kMovesTried * kBytesPerNode));
  PerSide<BeamSearch> searches = {{opponents.black, rules}, {opponents.white, rules}};
  if (budget.progress != nullptr) budget.progress->parts = kRounds;
  bool in_budget = true;
  for (int round = 0; round < kRounds && in_budget; ++round) {
    const std::size_t width = std::size_t{1} << round;
    for (const Side side : {Side::White, Side::Black}) {
      if (in_budget && width <= widest && (round < kRoundsToShorten || !searches[side].has_won()))
        in_budget = searches[side].sweep(width);
    }
    if (budget.progress != nullptr && in_budget) budget.progress->parts_done = round + 1;
  }
  return {searches.black.tally(), searches.white.tally()};
}

}  // namespace stonelens::coach
