#include "store/store.hpp"

#include <fstream>
#include <thread>

#include <gmock/gmock.h>

#include "solver/verify.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/temp_folder.hpp"

namespace stonelens::test {
namespace {

using store::Evaluation;
using store::Store;
using testing::HasSubstr;

Position turned(Position position, Symmetry symmetry) {
  position.board = symmetry(position.board);
  return position;
}

Evaluation estimate(Point move, int depth, int score = 10) {
  return {"Stonelens", {{{{move}, score, 0.6}}, depth, 1000}};
}

class StoreFile : public testing::Test {
 protected:
  void change_directly(const char* sql) const {
    ASSERT_TRUE(store::Database::open(file).value().run(sql));
  }

 public:
  TempFolder folder;
  std::filesystem::path file = folder / "new" / store::kFileName;
  Position opening = play(usual(Rule::Renju), "h8 h9 j9").position();
  Position won = play(usual(Rule::Freestyle), "h8 a1 i8 a15 h9 o1 i9 o14").position();
};

TEST_F(StoreFile, AnEvaluationComesBackInEveryOrientation) {
  std::mt19937 random(1);
  for (const Size size : {Size{15, 15}, Size{20, 9}, Size{26, 26}}) {
    const Position position = scatter({.size = size}, random, 10, 10);
    const std::vector<Point> empty = position.board.find(Cell::Empty);
    const Point move = empty[random() % empty.size()];
    ASSERT_TRUE(Store(file).keep(position, estimate(move, 7)));
    Store again(file);
    for (const Symmetry symmetry : kSymmetries) {
      if (symmetry(size) != size) continue;
      EXPECT_EQ(again.evaluation(turned(position, symmetry)).value().value().report.lines,
                estimate(symmetry(move, size), 7).report.lines);
    }
    EXPECT_EQ(store::unpack_position(store::pack(identity_of(position).key)),
              turned(position, identity_of(position).symmetry));
    Position other = position;
    other.turn = opponent(other.turn);
    EXPECT_FALSE(again.evaluation(other).value());
    other = position;
    other.rules.rule = Rule::Standard;
    EXPECT_FALSE(again.evaluation(other).value());
  }
}

TEST_F(StoreFile, ADeeperResultReplacesAShallowerOfItsOwnEngine) {
  Store memory(file);
  const auto best_after = [&](const Evaluation& evaluation) {
    EXPECT_TRUE(memory.keep(opening, evaluation));
    return name(memory.evaluation(opening, "Stonelens").value().value().report.lines[0].moves[0]);
  };
  EXPECT_EQ(best_after(estimate(at("a1"), 10)), "a1");
  EXPECT_EQ(best_after(estimate(at("a2"), 9)), "a1");
  EXPECT_EQ(best_after(estimate(at("a3"), 11)), "a3");
  EXPECT_EQ(best_after({"Other", estimate(at("a4"), 30).report}), "a3");
  EXPECT_EQ(memory.evaluation(opening).value().value().engine, "Other");
  EXPECT_EQ(best_after(estimate(at("a5"), 4, engine::Line::kWin - 5)), "a5");
}

TEST_F(StoreFile, AProofComesBackTurnedAndAFalseOneNever) {
  const solver::WinSearch search = solver::find_win(won, solver::WinKind::Vct, {});
  const store::Win win{search.proof.value(), search.kind};
  Store memory(file);
  ASSERT_TRUE(memory.keep({&win, 1}));
  for (const Symmetry symmetry : kSymmetries) {
    const solver::Proof proof = memory.win(turned(won, symmetry)).value().value().proof;
    EXPECT_EQ(proof.position(), turned(won, symmetry));
    EXPECT_FALSE(solver::verify(proof));
  }
  std::stop_source stopped;
  stopped.request_stop();
  EXPECT_FALSE(memory.win(won, stopped.get_token()).value());
  EXPECT_EQ(memory.contents().value().proofs, 1);

  const store::Win forged{win.proof.from(Position(won.rules))};
  ASSERT_TRUE(memory.keep({&forged, 1}));
  EXPECT_THAT(memory.win(Position(won.rules)).error().message, HasSubstr("failed its check"));
  EXPECT_EQ(memory.contents().value().proofs, 1);
}

TEST_F(StoreFile, DamagedBytesNeverBecomeMovesOffTheBoard) {
  const PositionIdentity identity = identity_of(won);
  const std::string whole =
      store::pack(solver::find_win(won, solver::WinKind::Vct, {}).proof.value(), identity);
  std::mt19937 random(2);
  int refused = 0;
  for (int round = 0; round < 200; ++round) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    const auto proof = store::unpack_proof(bytes, won, identity.symmetry);
    refused += proof ? 0 : 1;
    for (const Move& move : proof ? proof->main_line() : std::vector<Move>())
      EXPECT_TRUE(!move.point || won.rules.size.contains(*move.point));
  }
  EXPECT_GT(refused, 0);

  Store memory(file);
  ASSERT_TRUE(memory.keep(opening, estimate(at("a1"), 10)));
  change_directly("UPDATE evaluations SET lines = substr(lines, 2)");
  EXPECT_EQ(memory.evaluation(opening).error().message, "it is damaged");
  ASSERT_TRUE(memory.keep(opening, estimate(at("a1"), 1)));
  EXPECT_TRUE(memory.evaluation(opening).value());
}

TEST_F(StoreFile, ANewerVersionIsLeftAlone) {
  ASSERT_TRUE(Store(file).keep(opening, estimate(at("a1"), 10)));
  change_directly("PRAGMA user_version = 2");
  const std::string before = file_bytes(file);
  {
    Store memory(file);
    EXPECT_THAT(memory.keep(opening, estimate(at("a2"), 20)).error().message, HasSubstr("newer"));
    EXPECT_THAT(memory.clear().error().message, HasSubstr("newer"));
  }
  EXPECT_EQ(file_bytes(file), before);
}

TEST_F(StoreFile, ClearingMendsADamagedFile) {
  for (const std::size_t sound_bytes : {0U, 200U, 4096U}) {
    ASSERT_TRUE(Store(file).keep(opening, estimate(at("a1"), 10)));
    std::string bytes = file_bytes(file);
    std::fill(bytes.begin() + static_cast<int>(sound_bytes), bytes.end(), 'x');
    std::ofstream(file, std::ios::binary) << bytes;
    Store memory(file);
    EXPECT_EQ(memory.evaluation(opening).error().message, "it is damaged");
    ASSERT_TRUE(memory.clear()) << sound_bytes;
    EXPECT_FALSE(memory.evaluation(opening).value());
  }
}

TEST_F(StoreFile, TwoWindowsShareIt) {
  Store first(file);
  Store second(file);
  const std::vector<Point> points = opening.board.find(Cell::Empty);
  const auto fill = [&](Store& memory, int depth) {
    for (std::size_t i = 1; i <= 40; ++i)
      EXPECT_TRUE(memory.keep(opening.after(points[i]), estimate(points[0], depth)));
  };
  std::jthread other([&] { fill(second, 9); });
  fill(first, 5);
  other.join();
  for (std::size_t i = 1; i <= 40; ++i)
    EXPECT_EQ(first.evaluation(opening.after(points[i])).value().value().report.depth, 9);
  ASSERT_TRUE(first.clear());
  EXPECT_EQ(second.contents().value().evaluations, 0);
  fill(second, 1);
  EXPECT_EQ(first.contents().value().evaluations, 40);
}

}  // namespace
}  // namespace stonelens::test
