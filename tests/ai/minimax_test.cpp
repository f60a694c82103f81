#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/tree_search.hpp"
#include "rules/notation.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using ai::Bound;
using ai::EventIndex;
using ai::NodeIndex;
using ai::NodePhase;
using ai::SearchTrace;
using ai::SearchValue;

/// A max node over three min nodes, which notes the leaves that are read.
class TextbookTree final : public ai::GameTree {
 public:
  std::optional<ai::Leaf> leaf() const override {
    if (path_.size() < 2) return std::nullopt;
    read.push_back(estimate());
    return ai::Leaf{ai::LeafKind::DepthLimit, estimate()};
  }
  int estimate() const override {
    constexpr std::array kLeaves = {3, 12, 8, 2, 4, 6, 14, 5, 2};
    return kLeaves[(path_[0].x * 3) + path_[1].x];
  }
  std::vector<Point> moves(bool /*best_first*/) const override { return {{0, 0}, {1, 0}, {2, 0}}; }
  std::uint64_t key() const override { return 0; }
  void play(Point move) override { path_.push_back(move); }
  void undo(Point /*move*/) override { path_.pop_back(); }

  mutable std::vector<int> read;

 private:
  std::vector<Point> path_;
};

TEST(AlphaBeta, NeverReadsWhatItPrunesInTheTextbookTree) {
  TextbookTree tree;
  SearchTrace trace{.root = Position()};
  trace.result = search_tree(tree, {.prunes = true}, {}, &trace);
  EXPECT_EQ(trace.result.value, SearchValue{3});
  EXPECT_THAT(tree.read, testing::ElementsAre(3, 12, 8, 2, 14, 5, 2));
  EXPECT_EQ(std::ranges::count(trace.nodes, ai::NodeFate::Pruned, &ai::SearchNode::fate), 2);

  const EventIndex cutoff = *trace.next_cutoff(0);
  EXPECT_EQ(trace.next_cutoff(cutoff), std::nullopt);
  const ai::NodeState second = trace.state_at(2, cutoff);
  EXPECT_EQ(std::pair(second.alpha, second.beta), std::pair(3, 2));
  EXPECT_EQ(second.value, (SearchValue{2, Bound::AtMost}));
  const NodeIndex four = trace.nodes[2].first_child + 1;
  EXPECT_EQ(trace.state_at(four, cutoff - 1).phase, NodePhase::Waiting);
  EXPECT_EQ(trace.state_at(four, cutoff).phase, NodePhase::Pruned);
  EXPECT_EQ(trace.state_at(3, trace.last_event()).value, SearchValue{2});
  EXPECT_EQ(trace.step_over(0), trace.nodes[1].left);
}

TEST(Minimax, TracesTheWholeGameInLittleMemory) {
  const SearchTrace trace = ai::trace_search(Position(kTicTacToe), {});
  EXPECT_EQ(trace.result.nodes, 549'946U);
  EXPECT_EQ(trace.result.leaves, 255'168U);
  EXPECT_EQ(trace.nodes.front().visited, trace.nodes.size());
  EXPECT_EQ(trace.result.value, SearchValue{0});
  EXPECT_LT((trace.nodes.size() * sizeof(ai::SearchNode)) +
                (trace.events.size() * sizeof(ai::SearchEvent)),
            50'000'000U);
}

TEST(SlowAlphaBeta, PlaysABestCellEverywhereWithEverySwitch) {
  for (const Row& row : read_table(data_file("classic-ladder.tsv"))) {
    const Position position = from_cells(row.at("board"), row.at("to_move"));
    const auto plain = ai::count_search(position, {});
    for (int bits = 1; bits < 8; ++bits) {
      const auto found = ai::count_search(position, {bits % 2 == 1, bits % 4 > 1, bits > 3});
      ASSERT_EQ(found.value, plain.value) << row.at("board") << bits;
      ASSERT_THAT(split(row.at("best")),
                  testing::Contains(std::to_string(cell_number(*found.best))));
    }
  }
}

/// Every value in the trace must hold against a search without shortcuts.
void expect_true_values(const SearchTrace& trace) {
  for (NodeIndex index = 0; index < trace.nodes.size(); ++index) {
    const ai::SearchNode& node = trace.nodes[index];
    if (node.fate == ai::NodeFate::Pruned) continue;
    const int own = ai::count_search(trace.position_at(index), {}).value->number;
    const int later = own == 0 ? 0 : own - (own > 0 ? node.ply : -node.ply);
    const int truth = node.is_max() ? later : -later;
    ASSERT_TRUE(node.bound == Bound::AtMost || truth >= node.value) << index;
    ASSERT_TRUE(node.bound == Bound::AtLeast || truth <= node.value) << index;
  }
}

TEST(SearchTrace, HasTrueBoundsAndTheWindowsOfItsEvents) {
  const Position position = play(kTicTacToe, "1 2").position();
  const SearchTrace trace = ai::trace_search(position, {.prunes = true, .uses_table = true});
  ASSERT_GT(trace.result.table_hits, 0U);
  EXPECT_EQ(ai::count_search(position, trace.result.settings).nodes, trace.result.nodes);
  expect_true_values(trace);
  for (EventIndex index = 0; index <= trace.last_event(); ++index) {
    const ai::SearchEvent& event = trace.events[index];
    if (event.kind != ai::EventKind::Update) continue;
    const ai::NodeState before = trace.state_at(event.node, index - 1);
    const ai::NodeState after = trace.state_at(event.node, index);
    ASSERT_EQ(std::pair(after.alpha, after.beta), std::pair(event.alpha, event.beta));
    ASSERT_NE(std::pair(before.alpha, before.beta), std::pair(event.alpha, event.beta));
  }
}

TEST(SearchTrace, ShowsOnlyTrueBoundsWhileANodeIsOpen) {
  const SearchTrace trace =
      ai::trace_search(play(kTicTacToe, "1 5 8").position(), {.prunes = true});
  const SearchTrace whole = ai::trace_search(trace.root, {});
  int shown = 0;
  for (EventIndex index = 0; index < trace.last_event(); ++index) {
    if (trace.events[index].kind != ai::EventKind::BackUp) continue;
    const ai::NodeIndex parent = trace.nodes[trace.events[index].node].parent;
    const auto value = trace.state_at(parent, index).value;
    if (!value) continue;
    ++shown;
    ai::NodeIndex twin = ai::kRootNode;
    for (const Move& move : trace.line_to(parent)) {
      twin = whole.nodes[twin].first_child;
      while (whole.nodes[twin].move != move.point) ++twin;
    }
    const int truth = whole.nodes[twin].value;
    ASSERT_TRUE(value->bound == ai::Bound::AtLeast ? truth >= value->number
                                                   : truth <= value->number)
        << "event " << index;
  }
  EXPECT_GT(shown, 100);
}

TEST(AlphaBeta, AgreesWithMinimaxAtFiveInARow) {
  const Position position = play(usual(Rule::Renju), "h8 g8 i8 h9 j8 i10 k8").position();
  for (const ai::Player* player : {&ai::kMinimax, &ai::kAlphaBeta}) {
    const auto decision = player->decide(position, {.depth = 3}, {});
    EXPECT_EQ(decision.move, at("l8"));
    EXPECT_EQ(decision.branch, ai::Branch::Defend);
  }
}

TEST(SlowMinimax, ReportsItsCapAndStillMoves) {
  const auto trace =
      ai::trace_search(play(usual(Rule::Freestyle), "h8 i9").position(), {.depth = 9});
  EXPECT_EQ(trace.result.end, ai::SearchEnd::NodeCap);
  EXPECT_TRUE(trace.result.best);
  EXPECT_EQ(trace.step_over(0), trace.last_event());
}

TEST(Minimax, StopsWhenAskedAndStillMoves) {
  std::stop_source source;
  source.request_stop();
  const auto result = ai::count_search(Position(kTicTacToe), {}, source.get_token());
  EXPECT_EQ(result.end, ai::SearchEnd::Stopped);
  EXPECT_EQ(result.nodes, 1U);
  EXPECT_EQ(result.best, numbered_cell(1));
  EXPECT_EQ(result.value, std::nullopt);
}

}  // namespace
}  // namespace stonelens::test
