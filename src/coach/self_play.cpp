#include "coach/self_play.hpp"

#include <cstdlib>
#include <random>

#include "ai/player.hpp"
#include "base/translation.hpp"
#include "rules/fouls.hpp"

namespace stonelens::coach {
namespace {

constexpr std::size_t kMostMoves = 64;
constexpr int kOpeningReach = 2;

std::optional<Point> opening_move(const Position& position, std::mt19937_64& random) {
  const Point center = position.rules.size.center();
  std::vector<Point> points = position.board.find(Cell::Empty);
  std::erase_if(points, [&](Point point) {
    return std::abs(point.x - center.x) > kOpeningReach ||
           std::abs(point.y - center.y) > kOpeningReach || foul_at(position, point, position.turn);
  });
  if (points.empty()) return std::nullopt;
  return points[random() % points.size()];
}

}  // namespace

Study self_play(const RuleSet& rules, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  const std::uint64_t pairing = random() % 4;
  const std::size_t opening = 3 + (random() % 3);
  const PerSide<const ai::Player*> players = {
      &ai::player_or_usual(pairing == 0 ? "scorer" : "patterns", rules),
      &ai::player_or_usual(pairing == 1 ? "scorer" : "patterns", rules)};

  Study study{.header = {.rules = rules}};
  GameInfo& info = study.header.info;
  info.set(InfoField::BlackPlayer, std::string(players.black->name));
  info.set(InfoField::WhitePlayer, std::string(players.white->name));
  info.set(InfoField::Source, tr("Stonelens self-play, seed {seed}", "seed"_a = seed));
  Game game(rules);
  NodeId node = NodeId::Root;
  while (!game.outcome().is_over() && game.moves().size() < kMostMoves) {
    const Position& position = game.position();
    const Move move{position.turn, game.moves().size() < opening
                                       ? opening_move(position, random)
                                       : players[position.turn]->decide(position, {}, {}).move};
    game.play(move);
    node = study.tree.add(node, move);
  }
  return study;
}

}  // namespace stonelens::coach
