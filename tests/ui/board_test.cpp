#include <gmock/gmock.h>

#include "print/golden.hpp"
#include "support/positions.hpp"
#include "support/robot.hpp"

namespace stonelens::test {
namespace {

/// Black may not play g7, and White has an open three.
constexpr std::string_view kBoardMoves = "h8 h9 i8 g8 g9 f10 f7 f9 i9 e10 h7 d11 c12 d10";

void search_to_the_end(Robot& robot) {
  robot.run({&app::Proofs::set_options,
             {.kind = solver::WinKind::Vcf, .time = std::chrono::minutes(10)}});
  robot.click("Workspace: Analyze");
  robot.finish_searches();
}

std::vector<std::string> board_texts_at(const Robot& robot, std::string_view point) {
  using ui::operator-;
  const ImVec2 place = robot.place(point).center() - robot.place("Board").min;
  std::vector<std::string> texts;
  for (const print::Element& element : robot.probe().board.elements) {
    const auto* text = std::get_if<print::Text>(&element);
    if (text != nullptr && length(text->center - print::Vec{place.x, place.y}) < 1)
      texts.push_back(text->text);
  }
  return texts;
}

TEST(GoldenBoard, ScoresAndTheStoneInHand) {
  Robot robot(document_of(usual(Rule::Casual), kBoardMoves));
  expect_golden("window-scores", robot.probe().board);
  robot.hover("c10");
  expect_golden("window-hover", robot.probe().board);
}

TEST(GoldenBoard, EveryOverlayAtTwiceTheScale) {
  Robot robot(document_of(usual(Rule::Casual), kBoardMoves), {2560, 1440}, 2);
  for (const char* overlay : {"Lines", "Threats", "Numbers"}) robot.click(overlay);
  expect_golden("window-overlays", robot.probe().board);
}

TEST(GoldenBoard, TicTacToeWithVariations) {
  Robot robot(document_of(kTicTacToe, "1 2"));
  for (const char* move : {"5", "9"}) {
    robot.play(move);
    robot.press({ui::Key::Left});
  }
  expect_golden("window-tic-tac-toe", robot.probe().board);
  search_to_the_end(robot);
  expect_golden("window-perfect-play", robot.probe().board);
}

TEST(GoldenBoard, AProofAndItsWalk) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8 o1"));
  search_to_the_end(robot);
  robot.click("Proof g8");
  expect_golden("window-proof", robot.probe().board);
  robot.click("Try to defend");
  expect_golden("window-walk", robot.probe().board);
}

TEST(GoldenBoard, DefensesAndARefutation) {
  Robot robot(document_of(usual(Rule::Freestyle), "h8 a1 i8 a15 j8"));
  search_to_the_end(robot);
  expect_golden("window-defenses", robot.probe().board);
  robot.click("f8", ui::MouseButton::Right);
  robot.finish_searches();
  expect_golden("window-refutation", robot.probe().board);
}

TEST(BoardView, ALabelTakesThePlaceOfAMoveNumber) {
  Robot robot(document_of(usual(Rule::Renju), "h8 h9"));
  robot.run({&app::Editing::toggle_mark, {MarkKind::Label, at("h8"), {}, "7"}});
  robot.click("Numbers");
  EXPECT_THAT(board_texts_at(robot, "h8"), testing::ElementsAre("7"));
  EXPECT_THAT(board_texts_at(robot, "h9"), testing::ElementsAre("2"));
}

TEST(BoardView, DrawsNoMoreForAHugeLabelAndCountlessArrows) {
  Study study = study_of(usual(Rule::Renju), "h8");
  std::vector<Mark>& marks = study.tree.edit_notes(study.cursor()).marks;
  marks.push_back({MarkKind::Label, at("c3"), {}, std::string(1'000'000, 'x')});
  for (const Point from : Size{}.points()) {
    for (const Point to : Size{}.points()) marks.push_back({MarkKind::Arrow, from, to});
  }
  const Robot robot{app::Document(std::move(study))};
  EXPECT_THAT(board_texts_at(robot, "c3"),
              testing::ElementsAre(testing::MatchesRegex("xx?x?x?x?x?x?x?x?…")));
  EXPECT_LT(robot.probe().board.elements.size(), 5000U);
}

}  // namespace
}  // namespace stonelens::test
