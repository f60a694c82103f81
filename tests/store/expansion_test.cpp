#include "store/expansion.hpp"

#include <gmock/gmock.h>

#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

class Expanding : public testing::Test {
 protected:
  /// Each round has a new connection, as after a kill.
  bool grow(const Position& root, const std::stop_token& stop = {}) const {
    store::Store memory(file);
    return store::Expansion{memory, *engine, "Stonelens", {.nodes = 2'000, .lines = 3}, stop}
        .grow(root)
        .value();
  }
  std::optional<store::Evaluation> known(const Position& position) const {
    return store::Store(file).evaluation(position).value();
  }

 public:
  TempFolder folder;
  std::filesystem::path file = folder / store::kFileName;
  std::unique_ptr<protocol::SearchEngine> engine = protocol::make_engine({});
};

TEST_F(Expanding, BacksTheBestLineUpFromItsEnd) {
  const Position root = play(usual(Rule::Freestyle), "h8 h9 k11 e6").position();
  constexpr int kRounds = 20;
  for (int round = 0; round < kRounds; ++round) ASSERT_TRUE(grow(root));
  const store::Evaluation top = known(root).value();
  EXPECT_EQ(store::Store(file).contents().value().evaluations, kRounds);
  EXPECT_EQ(top.positions_below, kRounds - 1);
  EXPECT_TRUE(std::ranges::is_sorted(top.report.lines, std::greater(), &engine::Line::score));
  const engine::Line& best = top.report.lines.front();
  const store::Evaluation next = known(root.after(best.moves[0])).value();
  EXPECT_GT(next.positions_below, 0);
  EXPECT_EQ(best.score, -next.report.lines[0].score);
  EXPECT_EQ(std::vector(best.moves.begin() + 1, best.moves.end()), next.report.lines[0].moves);
}

TEST_F(Expanding, LooksAtOtherMovesWhenAllThatWereListedLose) {
  const Position root = play(usual(Rule::Freestyle), "h8 a1 i8 a15 j8").position();
  ASSERT_TRUE(store::Store(file).keep(root, {"Stonelens", {{{{at("o1")}, 500, 0.9}}, 1}}));
  ASSERT_TRUE(grow(root));
  const std::vector<engine::Line> lines = known(root).value().report.lines;
  EXPECT_THAT(name(lines.front().moves[0]), testing::AnyOf("g8", "k8"));
  EXPECT_EQ(std::ranges::find(lines, at("o1"), [](const auto& line) { return line.moves[0]; })
                ->plies_to_end(),
            -4);
}

TEST_F(Expanding, EndsAtAVerdictAndKeepsNothingOfAStoppedSearch) {
  const Position root = play(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1").position();
  std::stop_source stopped;
  stopped.request_stop();
  EXPECT_FALSE(grow(root, stopped.get_token()));
  EXPECT_FALSE(known(root));
  EXPECT_TRUE(grow(root));
  EXPECT_FALSE(grow(root));
}

}  // namespace
}  // namespace stonelens::test
