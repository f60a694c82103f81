#include "print/tree_picture.hpp"

#include <set>

#include <gmock/gmock.h>

#include "ai/typed_tree.hpp"
#include "explain/search/mcts_view.hpp"
#include "explain/search/minimax_view.hpp"
#include "print/markup_check.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using print::TreeFormat;
using print::TreePicture;
using testing::HasSubstr;

TreePicture finished_picture(const ai::SearchTrace& trace) {
  return print::picture_of(
      explain::MinimaxView(trace, trace.last_event(), explain::Voice(trace.root.rules)), {});
}

std::size_t nodes_accounted_for(const TreePicture& picture) {
  std::size_t count = 0;
  for (const TreePicture::Node& node : picture.nodes) count += 1 + node.left_out;
  return count;
}

TEST(TreePicture, IsBoundedAndAccountsForEveryNode) {
  const auto trace = ai::trace_search(play(kTicTacToe, "1").position(), {.prunes = true});
  const TreePicture picture = finished_picture(trace);
  EXPECT_LE(picture.nodes.size(), print::kMostPicturedNodes);
  EXPECT_EQ(nodes_accounted_for(picture), trace.result.nodes + trace.result.pruned);
  EXPECT_THAT(picture.nodes[1].rows, testing::ElementsAre("XO.", "...", "..."));
  EXPECT_THAT(parse_markup(to_text(picture, TreeFormat::Svg)).value().text, HasSubstr("left out"));
  EXPECT_THAT(to_text(picture, TreeFormat::Graphviz), HasSubstr("left out"));
}

TEST(TreePicture, FitsASlideAndKeepsTheChosenMove) {
  for (const Game& game : {play(kTicTacToe, "1"), play(RuleSet{}, "h8 i9 k11 e5")}) {
    const auto trace = ai::trace_search(game.position(), {.prunes = true});
    const TreePicture picture = finished_picture(trace);
    std::set<std::size_t> parents;
    for (const TreePicture::Node& node : picture.nodes) parents.insert(node.parent);
    EXPECT_LE(picture.nodes.size() - parents.size(), print::kMostPicturedColumns);
    EXPECT_EQ(nodes_accounted_for(picture), trace.result.nodes + trace.result.pruned);
    EXPECT_TRUE(std::ranges::any_of(picture.nodes, [](const TreePicture::Node& node) {
      return node.is_marked && node.shape.ply == 1;
    }));
  }
}

TEST(TreePicture, ShowsJustWhatIsUnfolded) {
  const auto trace = ai::trace_search(play(kTicTacToe, "1 5").position(), {});
  const explain::MinimaxView view(trace, trace.last_event(), explain::Voice(kTicTacToe));
  const std::array unfolded = {ai::kRootNode, view.shape(ai::kRootNode).children().back()};
  const TreePicture picture = print::picture_of(view, {}, unfolded);
  EXPECT_EQ(picture.nodes.size(), 1U + 7 + 6);
  EXPECT_EQ(picture.nodes.back().parent, 7U);
  EXPECT_EQ(nodes_accounted_for(picture), trace.result.nodes);
}

TEST(TreePicture, HasANodeForEachRoundThatExpanded) {
  const ai::MctsTrace trace = ai::trace_mcts(Position(kTicTacToe), {.rounds = 1'000});
  const auto tallies = trace.tallies_after(1'000);
  const TreePicture picture = print::picture_of(
      explain::MctsView(trace, trace.last_event(), tallies, explain::Voice(kTicTacToe)), {});
  EXPECT_LE(picture.nodes.size(), print::kMostPicturedNodes);
  EXPECT_EQ(nodes_accounted_for(picture),
            1 + std::ranges::count(trace.rounds, true, &ai::MctsTrace::Round::expands));
}

TEST(TreePicture, ShowsAllOfATypedTreeAndKeepsTextAsText) {
  TreePicture picture =
      finished_picture(ai::trace_search(ai::parse_tree("[3,[2,[7,8]]]").value(), {.prunes = true}));
  EXPECT_EQ(picture.nodes.size(), 7U);
  EXPECT_EQ(picture.remark, "");
  EXPECT_THAT(to_text(picture, TreeFormat::Graphviz), HasSubstr(R"(label="G\n8\npruned")"));
  picture.caption = {R"("]; \N &lt;)"};
  EXPECT_THAT(to_text(picture, TreeFormat::Graphviz), HasSubstr(R"(label="\"]; \\N &amp;lt;"])"));
  picture.caption = {std::string(kHostileText)};
  EXPECT_FALSE(parse_markup(to_text(picture, TreeFormat::Svg)).value().elements.contains("script"));
}

}  // namespace
}  // namespace stonelens::test
