#include "ai/menace.hpp"

#include <map>
#include <set>

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "rules/identity.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<int> beads_after(const ai::Matchboxes& boxes, std::string_view moves) {
  std::vector<int> counts;
  for (const ai::Beads& beads : boxes.box_for(play(kTicTacToe, moves).position()))
    counts.push_back(beads.count);
  return counts;
}

void lose_every_way(const Game& game,
                    std::set<std::pair<std::vector<Point>, std::vector<Point>>>& seen,
                    ai::Matchboxes& boxes) {
  const auto stones = identity_of(game.position()).key.stones;
  if (!seen.emplace(stones.black, stones.white).second || game.outcome().is_over()) return;
  for (const Point cell : game.position().board.find(Cell::Empty)) {
    Game next = game;
    next.play({game.position().turn, cell});
    boxes.learn(next, Side::Black);
    lose_every_way(next, seen, boxes);
  }
}

Result<ai::Recipe> menace_with(const std::string& lines) {
  return ai::parse_recipe("stonelens-ai 1\nbase = menace\n" + lines);
}

TEST(Menace, HasMichies304BoxesAsX) {
  ai::Matchboxes boxes;
  std::set<std::pair<std::vector<Point>, std::vector<Point>>> seen;
  lose_every_way(Game(kTicTacToe), seen, boxes);
  EXPECT_EQ(seen.size(), 765U);
  EXPECT_EQ(boxes.changed().size(), 304U);
}

TEST(Menace, StartsWithFewerBeadsOnEachTurnAndOneColorForEqualMoves) {
  const ai::Matchboxes boxes;
  EXPECT_THAT(beads_after(boxes, ""), ElementsAre(8, 8, 8));
  EXPECT_THAT(beads_after(boxes, "5"), ElementsAre(8, 8));
  EXPECT_THAT(beads_after(boxes, "5 1"), ElementsAre(4, 4, 4, 4));
  EXPECT_THAT(beads_after(boxes, "5 1 2 8"), ElementsAre(2, 2, 2, 2, 2));
  EXPECT_THAT(beads_after(boxes, "5 1 2 8 7 3"), ElementsAre(1, 1, 1));
  EXPECT_THAT(beads_after(boxes, "5 1 2 8 7 3 6 4"), ElementsAre());
}

TEST(Menace, GainsThreeForAWinOneForADrawAndLosesOneForALoss) {
  ai::Matchboxes boxes;
  boxes.learn(play(kTicTacToe, "9 5 8 1 7"), Side::Black);
  EXPECT_THAT(beads_after(boxes, ""), ElementsAre(11, 8, 8));
  // The same box, whichever corner it was.
  EXPECT_THAT(beads_after(boxes, "1 5"), ElementsAre(7, 4, 4, 4));
  EXPECT_THAT(beads_after(boxes, "3 5"), ElementsAre(4, 7, 4, 4));
  boxes.learn(play(kTicTacToe, "5 1 2 8 7 3 6 4 9"), Side::Black);
  boxes.learn(play(kTicTacToe, "2 5 1 3 4 7"), Side::Black);
  EXPECT_THAT(beads_after(boxes, ""), ElementsAre(11, 7, 9));
  EXPECT_THAT(beads_after(boxes, "5"), ElementsAre(8, 8));
  EXPECT_EQ(boxes.total(), (ai::Results{1, 1, 1}));
}

TEST(Menace, DrawsEachBeadAsOftenAsTheNext) {
  const ai::Matchboxes boxes = menace_with(".../.../... = 1 0 0 0 3 0 0 0 0").value().boxes;
  std::map<Point, int> drawn;
  for (std::uint64_t seed = 0; seed < 2'000; ++seed)
    ++drawn[*ai::decide_by_beads(boxes, Position(kTicTacToe), {.seed = seed}).move];
  EXPECT_EQ(drawn.size(), 2U);
  EXPECT_NEAR(drawn[Point(1, 1)], 1'500, 80);
}

TEST(Menace, ResignsWithAnEmptyBox) {
  const auto player =
      menace_with("o../.x./... = 0 0 0 0 0 0 0 0 0").and_then(ai::make_player).value();
  const ai::Decision decision = player->decide(play(kTicTacToe, "5 9").position(), {}, {});
  EXPECT_TRUE(decision.resigns);
  EXPECT_FALSE(decision.move);
  EXPECT_FALSE(player->decide(play(kTicTacToe, "5 2").position(), {}, {}).resigns);
}

TEST(Menace, KeepsItsBoxesAndItsCurveInItsFile) {
  ai::Recipe recipe = ai::default_recipe("menace").value();
  std::mt19937 random(7);
  for (int games = 1; games <= 300; ++games) {
    Game game(kTicTacToe);
    while (!game.outcome().is_over()) {
      const auto cells = game.position().board.find(Cell::Empty);
      game.play({game.position().turn, cells[random() % cells.size()]});
    }
    recipe.boxes.learn(game, kSides[games % 2]);
    ASSERT_EQ(recipe.boxes.total().games(), games);
  }
  EXPECT_THAT(recipe.boxes.curve(), testing::SizeIs(38));
  EXPECT_EQ(ai::parse_recipe(ai::to_text(recipe)).value(), recipe);
}

TEST(Menace, ReadsABoxInAnyOrientationAndSaysWhatIsWrongWithOne) {
  EXPECT_EQ(menace_with("X../.O./... = 0 2 0 3 0 0 0 0 1").value(),
            menace_with(".../.o./..x = 1 0 0 0 0 0 0 5 0").value());
  for (const auto& [lines, cause] : std::vector<std::pair<std::string, std::string>>{
           {"x../.../... = 1 2 3", "nine cells"},
           {"x../.../... = 1 0 0 0 0 0 0 0 0", "cell 1 is taken"},
           {"xx./.../... = 0 0 0 0 0 0 0 0 0", "no game"},
           {"o../.../... = 0 0 0 0 0 0 0 0 0", "no game"},
           {"xxx/oo./... = 0 0 0 0 0 0 0 0 0", "no game"},
           {"x........ = 0 0 0 0 0 0 0 0 0", "three rows"},
           {"x../.../... = 0 -1 0 0 0 0 0 0 0", "from 0 to"},
           {"x../.../... = 0 99999999 0 99999999 0 0 0 0 0", "from 0 to"},
           {"x../.../... = 0 1 0 0 0 0 0 0 0\n..x/.../... = 0 1 0 0 0 0 0 0 0", "twice"},
           {"results = 1 2", "each stretch"},
           {"results = 2000000000 2000000000 0", "each stretch"}}) {
    const auto read = menace_with(lines);
    ASSERT_FALSE(read) << lines;
    EXPECT_THAT(read.error().message, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace stonelens::test
