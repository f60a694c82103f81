#include "rules/opening_state.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "rules/equal_moves.hpp"
#include "rules/symmetry.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

/// Who did each thing, and who then holds Black: "AAAB B". A refusal follows in its place.
/// "?g8" is an offer.
std::string seats_in(std::string_view procedure, const std::string& script) {
  using enum OpeningAct::Kind;
  OpeningState state(*find_procedure(procedure), {});
  const auto letter = [](OpeningSeat seat) { return seat == OpeningSeat::A ? 'A' : 'B'; };
  std::string seats;
  std::istringstream words(script);
  for (std::string word; words >> word;) {
    OpeningAct act{word == "swap" ? Swap : Stay};
    if (word == "branch") act = {Branch};
    if (word.back() <= '9' && word[0] >= 'a') act = {Stone, at(word)};
    if (word[0] <= '9') act = {.kind = Declare, .count = std::stoi(word)};
    if (word[0] == '?') act = {Offer, at(word.substr(1))};
    const OpeningState before = state;
    seats += letter(state.actor());
    if (const auto done = state.apply(act); !done)
      return state == before ? done.error().message : "changed";
  }
  return seats + (state.is_over() ? " " : " open ") + letter(state.holder_of(Side::Black));
}

TEST(OpeningState, GivesEachStepToItsSeat) {
  EXPECT_EQ(seats_in("Pro", "h8 a1 h11"), "ABA A");
  EXPECT_EQ(seats_in("long-pro", "h8 h9 h12"), "ABA A");
  EXPECT_EQ(seats_in("swap", "a1 b2 c3 swap"), "AAAB B");
  EXPECT_EQ(seats_in("swap2", "a1 b2 c3 stay"), "AAAB A");
  EXPECT_EQ(seats_in("swap2", "a1 b2 c3 branch d4 e5 swap"), "AAABBBA B");
  EXPECT_EQ(seats_in("RIF", "h8 h9 j10 swap a1 ?b2 ?c3 c3"), "AAABABBA B");
  EXPECT_EQ(seats_in("Yamaguchi", "h8 h9 j10 3 stay a1 ?b2 ?c3"), "AAAABBAA open A");
  EXPECT_EQ(seats_in("Soosyrv 8", "h8 h9 j10 swap a1 1 swap ?b2 b2"), "AAABAABAB A");
  // The record R--R-, in which the final Black placed moves 1, 2, 4 and 5.
  EXPECT_EQ(seats_in("Taraguchi-10", "h8 swap h9 stay j10 stay k11 swap l12 stay"), "ABABBAABAB A");
  EXPECT_EQ(
      seats_in("Taraguchi-10",
               "h8 stay h9 stay j10 stay k11 branch ?a1 ?a2 ?a3 ?a4 ?a5 ?a6 ?a7 ?a8 ?a9 ?b1 a5"),
      "ABBAABBAAAAAAAAAAAB A");
}

TEST(OpeningState, RefusesWithTheCauseAndChangesNothing) {
  using testing::HasSubstr;
  EXPECT_THAT(seats_in("Pro", "h9"), HasSubstr("center, h8"));
  EXPECT_THAT(seats_in("Pro", "h8 h9 j10"), HasSubstr("outside the central 5x5"));
  EXPECT_THAT(seats_in("Long Pro", "h8 h9 k11"), HasSubstr("outside the central 7x7"));
  EXPECT_THAT(seats_in("RIF", "h8 h9 k8"), HasSubstr("inside the central 5x5"));
  EXPECT_THAT(seats_in("RIF", "h8 h8"), HasSubstr("taken"));
  EXPECT_THAT(seats_in("Swap", "a1 b2 c3 branch"), HasSubstr("something else"));
  EXPECT_THAT(seats_in("Swap", "a1 b2 c3 stay d4"), HasSubstr("over"));
  EXPECT_THAT(seats_in("Soosyrv-8", "h8 h9 h7 stay h6 9"), HasSubstr("1 to 8"));
  EXPECT_THAT(seats_in("RIF", "h8 h9 h7 stay h6 ?g8 ?g7"), HasSubstr("same shape as the offer g8"));
  EXPECT_THAT(seats_in("RIF", "h8 h9 h7 stay h6 ?g8 ?g8"), HasSubstr("offered already"));
  EXPECT_THAT(seats_in("RIF", "h8 h9 h7 stay h6 ?g8 ?g9 i8"), HasSubstr("not among the offers"));
}

/// The same for two boards if a rotation or reflection and a shift lead from one to the other.
std::vector<std::pair<Point, Cell>> outline_of(const Board& board) {
  std::vector<std::vector<std::pair<Point, Cell>>> forms;
  for (const Symmetry symmetry : kSymmetries) {
    const Board turned = symmetry(board);
    auto& form = forms.emplace_back();
    std::optional<Point> first;
    for (const Point point : turned.size().points()) {
      if (turned.is_empty(point)) continue;
      first = first.value_or(point);
      form.emplace_back(Point(point.x - first->x, point.y - first->y), turned[point]);
    }
  }
  return std::ranges::min(forms);
}

TEST(EqualMoves, AreThoseThatMakeTheSameShape) {
  EXPECT_THAT(equal_moves(play({}, "h8 h9 h7 h6").position().board, at("g8")),
              testing::UnorderedElementsAre(at("g8"), at("g7"), at("i8"), at("i7")));
  std::mt19937 random(1);
  int symmetric = 0;
  for (int round = 0; round < 40; ++round) {
    Board board(Size{7, 7});
    while (board.count(Cell::Empty) > 45) {
      const Point point(2 + static_cast<int>(random() % 3), 2 + static_cast<int>(random() % 3));
      if (board.is_empty(point)) board.set(point, stone_of(kSides[board.count(Cell::Empty) % 2]));
    }
    const auto shape_with = [&](Point point) { return outline_of(board.with(point, Cell::Black)); };
    const std::vector<Point> empty = board.find(Cell::Empty);
    const Point point = empty[random() % empty.size()];
    for (const Point equal : equal_moves(board, point))
      EXPECT_EQ(shape_with(equal), shape_with(point));
    symmetric += distinct_moves(board, empty).size() < empty.size() ? 1 : 0;
  }
  EXPECT_GT(symmetric, 5);
  EXPECT_LT(symmetric, 35);
}

}  // namespace
}  // namespace stonelens::test
