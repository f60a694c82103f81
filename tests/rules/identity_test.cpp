#include "rules/identity.hpp"

#include <map>

#include <gmock/gmock.h>

#include "rules/position_hash.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;

PositionKey key_after(const RuleSet& rules, std::string_view moves) {
  return identity_of(play(rules, moves).position()).key;
}

TEST(Identity, HasTheCanonicalFormOfRapfi) {
  const PositionKey opening = key_after({}, "h8 h9");
  EXPECT_THAT(opening.stones.black, ElementsAre(Point(7, 7)));
  EXPECT_THAT(opening.stones.white, ElementsAre(Point(6, 7)));
  // The key 02 04 04 04 05 05 02 05 05 08 of a real database.
  for (const Symmetry symmetry : kSymmetries) {
    Position position = set_up({}, "c11 e11 f10", "c10 f7");
    position.board = symmetry(position.board);
    const PositionKey key = identity_of(position).key;
    EXPECT_THAT(key.stones.black, ElementsAre(Point(2, 4), Point(4, 4), Point(5, 5)));
    EXPECT_THAT(key.stones.white, ElementsAre(Point(2, 5), Point(5, 8)));
  }
}

TEST(Identity, IgnoresTheOrderButNotTheRuleOrTheTurn) {
  const PositionKey key = key_after({}, "h8 h9 j10 a1");
  EXPECT_EQ(key, key_after({}, "j10 a1 h8 h9"));
  EXPECT_NE(key, key_after({}, "h8 h9 j10 a1 pass"));
  EXPECT_NE(key, key_after({}, "h9 h8 a1 j10"));
  EXPECT_NE(key, key_after(usual(Rule::Renju), "h8 h9 j10 a1"));
}

TEST(Identity, AnOblongBoardIsMirroredButNeverTransposed) {
  const RuleSet oblong{.size = {7, 5}};
  EXPECT_EQ(key_after(oblong, "b5"), key_after(oblong, "f1"));
  EXPECT_NE(key_after(oblong, "b5"), key_after(oblong, "a4"));
}

/// The boards are so small that many of the positions meet again.
TEST(PositionHash, IsEqualJustWhereTheKeysAre) {
  std::mt19937 random(1);
  const std::array<RuleSet, 5> rule_sets = {kTicTacToe,
                                            {Rule::Freestyle, {3, 3}, 3},
                                            {Rule::Freestyle, {4, 3}, 3},
                                            {Rule::Freestyle, {3, 4}, 3},
                                            {Rule::Freestyle, {4, 4}, 4}};
  std::map<std::uint64_t, std::pair<PositionKey, Board>> seen;
  for (std::size_t round = 0; round < 400; ++round) {
    Game game(rule_sets[round % rule_sets.size()]);
    const Position& position = game.position();
    PositionHash hash(position);
    for (int ply = 0; ply < 5; ++ply) {
      const std::vector<Point> empty = position.board.find(Cell::Empty);
      Move move{position.turn, empty[random() % empty.size()]};
      if (random() % 8 == 0) move.point.reset();
      game.play(move);
      hash.play(move);
      ASSERT_EQ(hash.value(), PositionHash(position).value());

      const auto [key, symmetry] = identity_of(position);
      ASSERT_EQ(symmetry(position.board).find(Cell::Black), key.stones.black);
      ASSERT_EQ(symmetry(position.board).find(Cell::White), key.stones.white);
      const std::pair found(key, kSymmetries[hash.frame()](position.board));
      ASSERT_EQ(seen.try_emplace(hash.value(), found).first->second, found);
    }
  }
  std::vector<PositionKey> keys;
  for (const auto& [value, found] : seen) {
    ASSERT_EQ(std::ranges::count(keys, found.first), 0);
    keys.push_back(found.first);
  }
}

}  // namespace
}  // namespace stonelens::test
