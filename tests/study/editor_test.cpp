#include "study/editor.hpp"

#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace stonelens::test {
namespace {

class Editing : public testing::Test {
 protected:
  void add(std::string_view point) {
    const Move move{position().turn, at(point)};
    editor.play({&move, 1});
  }
  void back() { study.bookmark = study.tree.parent(study.cursor()); }
  Position position() const { return game_at(study, study.cursor()).position(); }
  std::string line() const {
    std::string text;
    for (const Move& move : main_line(study.tree))
      text += name(move.point.value(), study.header.rules.size);
    return text;
  }

 public:
  Study study;
  History history;
  Editor editor{study, history};
};

TEST_F(Editing, AddsPromotesAndDeletesVariations) {
  for (const char* point : {"h8", "h9", "i9"}) add(point);
  const NodeId first = study.cursor();
  back();
  add("j8");
  EXPECT_EQ(line(), "h8h9i9");
  editor.promote(study.cursor());
  EXPECT_EQ(line(), "h8h9j8");
  history.undo(study);
  editor.remove(first);
  EXPECT_EQ(line(), "h8h9j8");
  history.undo(study);
  EXPECT_EQ(line(), "h8h9i9");
  EXPECT_EQ(count_moves(study.tree), 4U);
}

TEST_F(Editing, NeverChangesThePositionOfARecordedMove) {
  add("h8");
  back();
  editor.set_position(position().board.with(at("h8"), Cell::White), Side::Black);
  EXPECT_EQ(study.tree.children(NodeId::Root).size(), 2U);
  EXPECT_EQ(game_at(study, study.tree.line_end(NodeId::Root)).position().board[at("h8")],
            Cell::Black);
  editor.set_position(position().board.with(at("a1"), Cell::White), Side::White);
  EXPECT_EQ(study.tree.id_count(), 3U);
}

TEST_F(Editing, MakesOneStepOfATypedComment) {
  for (const char* text : {"a", "ab", "abc"}) editor.set_comment(text);
  history.undo(study);
  EXPECT_EQ(study.tree.notes(NodeId::Root).comment, "");
  EXPECT_FALSE(history.is_modified());
  history.redo(study);
  EXPECT_EQ(study.tree.notes(NodeId::Root).comment, "abc");
}

TEST_F(Editing, KnowsWhenItDiffersFromTheSave) {
  editor.set_comment("a");
  history.mark_saved();
  editor.set_comment("ab");
  EXPECT_TRUE(history.is_modified());
  history.undo(study);
  EXPECT_FALSE(history.is_modified());
  history.undo(study);
  add("h8");
  EXPECT_TRUE(history.is_modified());
}

TEST_F(Editing, TurnsARectangleAndRefusesToLoseStones) {
  add("a15");
  add("h8");
  EXPECT_FALSE(editor.shift(-1, 0));
  EXPECT_FALSE(editor.set_header({.rules = {.size = {7, 7}}}));
  ASSERT_TRUE(editor.set_header({.rules = {.size = {9, 8}}}));
  EXPECT_EQ(line(), "a8h1");
  editor.turn(kRotateRight);
  EXPECT_EQ(study.header.rules.size, (Size{8, 9}));
  EXPECT_EQ(line(), "h9a2");
}

TEST_F(Editing, TypesAPageInOneStepAndRemovesItInAnother) {
  add("h8");
  for (const char* title : {"", "O", "On", "One", "One"}) editor.set_page(Page{title});
  editor.set_page(std::nullopt);
  EXPECT_EQ(study.tree.page(study.cursor()), nullptr);
  history.undo(study);
  EXPECT_EQ(study.tree.page(study.cursor())->title, "One");
  history.undo(study);
  EXPECT_EQ(study.tree.page(study.cursor()), nullptr);
  EXPECT_EQ(line(), "h8");
  history.redo(study);
  EXPECT_EQ(study.tree.page(study.cursor())->title, "One");
}

TEST_F(Editing, MovesStoredAnswersWithTheStones) {
  add("h8");
  editor.set_page(Page{.task = {.kind = TaskKind::Points, .answers = {at("a2")}}});
  const Tree before = study.tree;
  EXPECT_FALSE(editor.shift(-1, 0));
  editor.turn(kMirrorLeftRight);
  EXPECT_THAT(study.tree.page(study.cursor())->task.answers, testing::ElementsAre(at("o2")));
  EXPECT_FALSE(study.tree == before);
  history.undo(study);
  EXPECT_TRUE(study.tree == before);
}

TEST_F(Editing, ListsPagesInReadingOrder) {
  const auto add_page = [&](std::string_view point) {
    add(point);
    editor.set_page(Page{});
    back();
    return study.tree.last_child(study.cursor());
  };
  const NodeId first = add_page("h8");
  const NodeId deleted = add_page("a1");
  const NodeId promoted = add_page("b2");
  editor.remove(deleted);
  editor.promote(promoted);
  const Study plain;
  const std::vector<const Study*> games = {&plain, &study};
  EXPECT_THAT(pages_of(games), testing::ElementsAre(PageRef{1, promoted}, PageRef{1, first}));
}

TEST(GameInfo, PlayersWhoExchangeColorsKeepTheirRanks) {
  GameInfo info;
  info.set(InfoField::BlackPlayer, "Ando");
  info.set(InfoField::BlackRank, "9d");
  info.set(InfoField::WhitePlayer, "Nakamura");
  info.exchange_players();
  EXPECT_EQ(info[InfoField::BlackPlayer], "Nakamura");
  EXPECT_EQ(info[InfoField::BlackRank], "");
  EXPECT_EQ(info[InfoField::WhitePlayer], "Ando");
  EXPECT_EQ(info[InfoField::WhiteRank], "9d");
}

}  // namespace
}  // namespace stonelens::test
