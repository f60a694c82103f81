#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/roster.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::parse_recipe;
using ai::Recipe;
using testing::HasSubstr;

void expect_same_by_recipe(const ai::Player& built_in, const std::vector<Position>& positions) {
  const auto custom = *parse_recipe(to_text(*recipe_of(built_in))).and_then(ai::make_player);
  EXPECT_EQ(recipe_of(*custom), recipe_of(built_in));
  for (const Position& position : positions) {
    const auto expected = built_in.decide(position, {}, {});
    const auto found = custom->decide(position, {}, {});
    ASSERT_EQ(found.choices, expected.choices);
    ASSERT_EQ(found.branch, expected.branch);
    ASSERT_TRUE(std::ranges::equal(found.cells, expected.cells, {}, &ai::CellScore::total,
                                   &ai::CellScore::total));
  }
}

TEST(SlowRecipe, DefaultsPlayAsTheBuiltInAis) {
  std::vector<Position> small;
  for (const Row& row : read_table(data_file("classic-ladder.tsv")))
    small.push_back(from_cells(row.at("board"), row.at("to_move")));
  std::vector<Position> large;
  for (const Row& row : read_table(data_file("classic-scorer.tsv")))
    large.push_back(play(usual(Rule::Casual), row.at("moves")).position());
  expect_same_by_recipe(ai::kLadder, small);
  expect_same_by_recipe(ai::kFixedLadder, small);
  expect_same_by_recipe(ai::kScorer, large);
  expect_same_by_recipe(ai::kPatterns, large);
  EXPECT_EQ(recipe_of(ai::kPerfect), std::nullopt);
}

TEST(Recipe, IsReadAsPeopleTypeIt) {
  Recipe expected = *recipe_of(ai::kScorer);
  expected.name = "Timid 五";
  expected.weights[2].defense = 8000;
  for (const char* text :
       {"\xEF\xBB\xBFSTONELENS-AI 1\r\nName: \"Timid 五\"\r\nBASE=Scorer\r\nOpen_Three=1000, 8000",
        "# Mine\r\rstonelens-ai\t1\r open-three 1000;8000 # more\rname Timid 五 \rbase scorer\r"})
    EXPECT_EQ(parse_recipe(text).value_or(Recipe{}), expected) << text;
}

TEST(Recipe, ABlockIsADefenseInWhateverOrderTheWeightsAre) {
  const Position three = play(usual(Rule::Freestyle), "h8 a1 i8 a15 j8").position();
  for (const char* base : {"scorer", "patterns"}) {
    for (const int weight : {1000, 8000, 80000}) {
      const auto player =
          parse_recipe(fmt::format("stonelens-ai 1\nname = mine\nbase = {}\nopen-three = 1000 {}",
                                   base, weight))
              .and_then(ai::make_player);
      EXPECT_EQ(player.value()->decide(three, {}, {}).branch, ai::Branch::Defend) << base << weight;
    }
  }
}

TEST(Recipe, MayHaveTheNameOfAnAiThatCameLaterAndHidesIt) {
  const std::vector<std::string> texts = {"stonelens-ai 1\nname = Random\nbase = scorer"};
  const auto players = ai::roster(texts, usual(Rule::Renju));
  EXPECT_EQ(std::ranges::count(players, "Random", &ai::Player::name), 1);
  EXPECT_EQ(std::ranges::count(players, "random", &ai::Player::name), 0);
}

TEST(Recipe, MovesOnlyTheRungsThatAreListed) {
  Recipe expected = *recipe_of(ai::kLadder);
  std::swap(expected.rungs[0], expected.rungs[3]);
  expected.rungs[3].on = false;
  EXPECT_EQ(*parse_recipe("stonelens-ai 1\nbase = ladder\ncenter = on\nwin = OFF\n"), expected);
}

TEST(Recipe, NamesTheFieldAndPlaceOfNonsense) {
  for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
           {"four = 5 -1", "line 3, column 10: four: defense is -1"},
           {"four = 2000000000 1",
            "column 8: four: attack is 2000000000, but a sum could overflow"},
           {"four = 99999999999 1", "four: 99999999999 is not between"},
           {"four = 1,000", "four: give two numbers"},
           {"four = 1 000", "\"000\" is not a whole number"},
           {"center = nan", "center: \"nan\""},
           {"fuor = 1 1", "column 1: scorer has no \"fuor\""},
           {"base = ladder", "base: it is given twice"},
           {"name = Ladder", "belongs to a built-in AI"},
           {"name = a/b", "name: use only"},
           {"name =", "name: it is empty"},
           {"five 0 0\nfour 0 0\nopen-three 0 0\nopen-two 0 0\ncenter 0", "all are 0"}}) {
    const auto recipe = parse_recipe("stonelens-ai 1\nbase = scorer\n" + line);
    ASSERT_FALSE(recipe) << line;
    EXPECT_THAT(to_string(recipe.error()), HasSubstr(message));
  }
  EXPECT_THAT(parse_recipe("").error().message, HasSubstr("starts with"));
  EXPECT_THAT(parse_recipe("stonelens-ai 2").error().message, HasSubstr("later release"));
  EXPECT_THAT(parse_recipe("stonelens-ai 1\nbase perfect").error().message, HasSubstr("patterns"));
  Recipe short_ladder = *recipe_of(ai::kLadder);
  short_ladder.rungs.pop_back();
  EXPECT_FALSE(ai::make_player(short_ladder));
}

TEST(Roster, FindsAStudysOwnAisBesideTheBuiltInOnes) {
  std::vector<std::string> texts = {"damaged"};
  Recipe recipe = *recipe_of(ai::kLadder);
  store_recipe(texts, recipe);
  recipe.rungs[0].on = false;
  store_recipe(texts, recipe);
  EXPECT_EQ(recipe_of(**ai::resolve_player("My-Ladder", texts, kTicTacToe)), recipe);
  EXPECT_EQ(ai::roster(texts, kTicTacToe).size(), ai::players_for(kTicTacToe).size() + 1);
  EXPECT_EQ(ai::resolve_or_usual("my-ladder", texts, {}).get(), &ai::kScorer);
  EXPECT_THAT(ai::resolve_player("mine", texts, kTicTacToe).error().message,
              testing::AllOf(HasSubstr("my-ladder"), HasSubstr("unreadable")));
  ai::remove_recipe(texts, "my-ladder");
  EXPECT_THAT(texts, testing::ElementsAre("damaged"));
}

}  // namespace
}  // namespace stonelens::test
