#include "study/merge.hpp"

#include <gmock/gmock.h>

#include "study/editor.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

Study merged(const Study& into, const std::vector<Study>& games) {
  Merger merger(into.shared_copy());
  for (const Study& game : games) EXPECT_TRUE(merger.add(game));
  return std::move(merger).finish();
}

TEST(Merge, SharesMovesAndPutsEachGamesRecordOnItsLastMove) {
  Study first = study_of({}, "h8 h9 i9");
  first.header.info.set(InfoField::BlackPlayer, "Ando");
  first.header.info.set(InfoField::Result, "B+R");
  Study second = study_of({}, "h8 h9 j9 a1");
  second.header.players.white = "scorer";
  const Study all = merged({}, {first, second});
  EXPECT_EQ(count_moves(all.tree), 5U);
  EXPECT_EQ(all.tree.notes(all.cursor()).comment, "Black: Ando; Result: B+R");
  const NodeId other = all.tree.line_end(all.tree.next_sibling(all.cursor()));
  EXPECT_EQ(all.tree.notes(other).comment, "White: scorer");
  EXPECT_EQ(merged(first, {first}).tree, first.tree);
}

TEST(Merge, ARecordedGameGetsNoLonger) {
  Study game = study_of({}, "h8 h9");
  game.header.info.set(InfoField::Result, "0");
  const Study all = merged(game, {study_of({}, "h8 h9 i9")});
  EXPECT_EQ(main_line(all.tree).size(), 2U);
  EXPECT_EQ(count_moves(all.tree), 3U);
}

TEST(Merge, KeepsASecondLabelOfAPointInTheComment) {
  std::vector games(2, study_of({}, "h8"));
  games[0].tree.edit_notes(NodeId::Root).marks = {{MarkKind::Label, at("h8"), {}, "good"}};
  games[1].tree.edit_notes(NodeId::Root).marks = {{MarkKind::Label, at("h8"), {}, "best"}};
  const Notes notes = merged({}, games).tree.notes(NodeId::Root);
  EXPECT_EQ(notes.marks, games[0].tree.notes(NodeId::Root).marks);
  EXPECT_THAT(notes.comment, HasSubstr("h8: best"));
}

TEST(Merge, RefusesAnotherRuleOrSize) {
  Merger merger({});
  EXPECT_EQ(merger.add(study_of(usual(Rule::Renju), "h8")).error().message,
            "it is Renju 15x15, and the tree is Freestyle 15x15");
  EXPECT_THAT(merger.add(study_of({.size = {20, 20}}, "h8")).error().message, HasSubstr("20x20"));
}

/// There are few choices of everything, so that the studies often clash.
Study random_study(std::mt19937& random) {
  Study study{{.rules = kTicTacToe}};
  Tree& tree = study.tree;
  const auto word = [&] { return "word " + std::to_string(random() % 4); };
  const auto one_in = [&](unsigned count) { return random() % count == 0; };
  for (NodeId node = NodeId::Root; tree.id_count() < 10;) {
    const Point point(static_cast<int>(random() % 3), 0);
    if (!tree.move(node) && one_in(3))
      tree.edit_setup(node) = {{{point, one_in(2) ? Cell::Black : Cell::Empty}}, Side::White};
    if (one_in(3)) tree.edit_notes(node).comment = word();
    if (one_in(3)) tree.edit_notes(node).marks = {{MarkKind::Circle, point}};
    if (one_in(3)) tree.edit_foreign(node) = {{one_in(2) ? "XA" : "XB", {word()}}};
    if (one_in(5)) tree.set_page(node, Page{.title = word()});

    const auto parent = static_cast<NodeId>(random() % tree.id_count());
    const Position position = game_at(study, parent).position();
    const Move move{position.turn, position.board.find(Cell::Empty)[random() % 2]};
    node =
        tree.add(parent, one_in(5) || tree.depth(parent) > 4 ? std::nullopt : std::optional(move));
  }
  return study;
}

/// Everything that a study says, each with the position and the moves that it is about.
std::set<std::string> facts_of(const Study& study) {
  std::set<std::string> facts;
  const Tree& tree = study.tree;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    const Game game = game_at(study, node);
    std::string place = game.position().turn == Side::Black ? "x" : "o";
    for (const Point point : kTicTacToe.size.points())
      place += ".xo"[static_cast<int>(game.position().board[point])];
    for (const Move& move : game.moves()) place += name(*move.point);
    facts.insert(place);
    const std::string& comment = tree.notes(node).comment;
    for (auto at = comment.find("word"); at != std::string::npos; at = comment.find("word", at + 1))
      facts.insert(place + comment.substr(at, 6));
    for (const Mark& mark : tree.notes(node).marks) facts.insert(place + " mark " + name(mark.at));
    if (const Page* page = tree.page(node))
      facts.insert(place.append(" page ").append(page->title).append(comment));
    // Those of a root may go to the end of its game.
    for (const auto& [property, values] : tree.foreign(node)) facts.insert(property + values.at(0));
  }
  return facts;
}

TEST(Merge, LosesAndInventsNothingAndIsOneStepOfUndo) {
  std::mt19937 random(3);
  for (int round = 0; round < 300; ++round) {
    const Study before = random_study(random);
    const std::vector games = {random_study(random), random_study(random), random_study(random)};
    std::set<std::string> facts = facts_of(before);
    for (const Study& game : games) facts.merge(facts_of(game));

    Study study = before;
    History history;
    const Study all = merged(study, games);
    ASSERT_EQ(facts_of(all), facts) << round;
    ASSERT_TRUE(Editor(study, history).take_merged(all));
    ASSERT_EQ(study.tree, all.tree) << round;
    ASSERT_EQ(study.cursor(), before.cursor());
    ASSERT_FALSE(Editor(study, history).take_merged(merged(study, games))) << round;
    ASSERT_TRUE(history.undo(study));
    ASSERT_EQ(study.tree, before.tree) << round;
    ASSERT_TRUE(history.redo(study));
    ASSERT_EQ(study.tree, all.tree) << round;
  }
}

}  // namespace
}  // namespace stonelens::test
