// Minimax and alpha-beta with a student's weights, and on a student's tree.

#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "ai/searchers.hpp"
#include "ai/typed_tree.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

std::shared_ptr<const ai::Player> own_search(const std::string& lines) {
  return ai::parse_recipe("stonelens-ai 1\n" + lines).and_then(ai::make_player).value();
}

ai::SearchResult searched(const ai::Player& player, const Position& position,
                          const std::stop_token& stop = {}) {
  return player.decide(position, {}, stop).last<ai::step::TreeSearched>()->search;
}

TEST(OwnWeights, SolveTheExerciseOfRussellAndNorvig) {
  const std::string exercise = "\ndepth = 2\none = 1 1\ntwo = 3 3";
  const Position empty(kTicTacToe);
  const ai::SearchResult whole = searched(*own_search("base = minimax" + exercise), empty);
  std::vector<int> values;
  for (const ai::RootMove& move : whole.moves) values.push_back(move.value->number);
  EXPECT_THAT(values, testing::ElementsAre(-1, -2, -1, -2, 1, -2, -1, -2, -1));
  const ai::SearchResult pruned = searched(*own_search("base = alphabeta" + exercise), empty);
  EXPECT_EQ(pruned.value, ai::SearchValue{1});
  EXPECT_EQ(pruned.best, Point(1, 1));
  EXPECT_LT(pruned.nodes, whole.nodes);
}

TEST(OwnWeights, CountAttackForTheMoverWhicheverSideThatIs) {
  const auto player = own_search("base = minimax\ndepth = 1\none = 7 2");
  for (const Position& position : {from_cells("x........", "o"), from_cells("o........", "x")})
    EXPECT_EQ(searched(*player, position).value, ai::SearchValue{(3 * 7) - (2 * 2)});
}

TEST(OwnWeights, NeverOutweighAWinAndAreTheBuiltInOnesAtFirst) {
  const Position position = play(usual(Rule::Freestyle), "h8 a1 i8 a3").position();
  const ai::SearchResult huge = searched(
      *own_search("base = alphabeta\ndepth = 1\none = 100000000 0\ntwo = 100000000 0"), position);
  EXPECT_EQ(huge.value, ai::SearchValue{500'000});
  EXPECT_EQ(ai::search_settings_of(ai::kAlphaBeta), ai::SearchSettings{.prunes = true});
  EXPECT_EQ(searched(*own_search("base = alphabeta"), position).nodes,
            searched(ai::kAlphaBeta, position).nodes);
  const std::stop_source stopped;
  stopped.request_stop();
  EXPECT_EQ(searched(*own_search("base = minimax\ndepth = 16"), position, stopped.get_token()).end,
            ai::SearchEnd::Stopped);
}

std::string pruned_names(const ai::SearchTrace& trace) {
  std::string names;
  for (const ai::SearchNode& node : trace.nodes) {
    if (node.fate == ai::NodeFate::Pruned) names += ai::typed_node_name(node.move);
  }
  return names;
}

TEST(TypedTree, IsSearchedAsInTheTextbook) {
  const ai::TypedTree tree = ai::parse_tree("[[3,12,8],[2,4,6],[14,5,2]]").value();
  const ai::SearchTrace trace = ai::trace_search(tree, {.prunes = true});
  EXPECT_EQ(trace.result.value, ai::SearchValue{3});
  EXPECT_EQ(ai::typed_node_name(*trace.result.best), "B");
  EXPECT_EQ(trace.result.leaves, 7U);
  EXPECT_EQ(pruned_names(trace), "IJ");
  EXPECT_EQ(ai::trace_search(tree, {}).result.nodes, 13U);
  EXPECT_EQ(ai::trace_search(tree, {.prunes = true, .orders_moves = true}).result.leaves, 5U);
}

/// The text of a tree of uneven depth, and its value.
std::pair<std::string, int> random_tree(std::mt19937& random, int ply) {
  if (ply == 5 || (ply > 0 && random() % 4 == 0)) {
    const int value = static_cast<int>(random() % 41) - 20;
    return {std::to_string(value), value};
  }
  auto [text, best] = random_tree(random, ply + 1);
  for (auto more = random() % 3; more > 0; --more) {
    const auto [child, value] = random_tree(random, ply + 1);
    text += ", " + child;
    best = ply % 2 == 0 ? std::max(best, value) : std::min(best, value);
  }
  return {"(" + text + ")", best};
}

TEST(TypedTree, HasItsTrueValueAndAllItsNodesUnderEverySearch) {
  std::mt19937 random(2);
  for (int round = 0; round < 200; ++round) {
    const auto [text, value] = random_tree(random, 0);
    const ai::TypedTree tree = ai::parse_tree(text).value();
    const ai::SearchTrace trace = ai::trace_search(tree, {round % 4 > 0, round % 2 == 1});
    ASSERT_EQ(trace.result.value, ai::SearchValue{value}) << text;
    ASSERT_EQ(trace.nodes.size(), tree.nodes.size()) << text;
  }
}

TEST(TypedTree, IsReadAsPeopleTypeIt) {
  const ai::TypedTree clean = ai::parse_tree("[[3,-12],8]").value();
  for (const char* text : {" ( (3 -12) 8 ) ", "\xEF\xBB\xBF[[+3,\r\n −12,], 8,]\r\n", "{[3;-12]8}"})
    EXPECT_EQ(ai::parse_tree(text).value_or(ai::TypedTree{}), clean) << text;
}

TEST(TypedTree, NamesTheCauseAndColumnOfNonsense) {
  std::string wide = "[";
  for (int leaf = 1; leaf < ai::kMaxTypedNodes; ++leaf) wide += "1,";
  const ai::SearchTrace widest = ai::trace_search(ai::parse_tree(wide + "]").value(), {});
  EXPECT_EQ(ai::typed_node_name(widest.nodes.back().move), "ALL");
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "column 1: a tree starts with a bracket"},
           {" 3", "column 2: a tree starts with a bracket"},
           {"[[1,2]", "column 1: this bracket is never closed"},
           {"[1]]", "column 4: this bracket closes nothing"},
           {"[(1]]", "column 4: this bracket does not match the one in column 2"},
           {"[1,[]]", "column 4: this list is empty"},
           {"[1,,2]", "column 4: a number or a list is missing"},
           {"[1],[2]", "column 4: the tree has ended"},
           {"[−1,2.5]", "column 5: \"2.5\" is not a whole number"},
           {"[1,000]", "column 4: \"000\" is not a whole number"},
           {"[-99999999999]", "column 2: -99999999999 is not between"},
           {std::string(1'000'000, '['), "column 17: a tree is at most 16 lists deep"},
           {wide + "1]", "column 2000: a tree has at most 1000 nodes"}}) {
    const auto tree = ai::parse_tree(text);
    ASSERT_FALSE(tree) << message;
    EXPECT_THAT(to_string(tree.error()), testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace stonelens::test
