#include "study/explorer.hpp"

#include <gmock/gmock.h>

#include "rules/identity.hpp"
#include "rules/notation.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Study record(std::string_view moves, std::string result, std::string black = "",
             std::string date = "") {
  Study game = study_of({}, moves);
  game.header.info.set(InfoField::Result, std::move(result));
  game.header.info.set(InfoField::BlackPlayer, std::move(black));
  game.header.info.set(InfoField::Date, std::move(date));
  return game;
}

std::vector<GameSelection> shelf_of(std::vector<Study> games, const GameFilter& filter = {}) {
  return {select_games(index_studies("mine", std::move(games)), filter)};
}

std::vector<std::string> rows_of(const Exploration& found) {
  std::vector<std::string> rows;
  for (const ExploredMove& row : found.moves)
    rows.push_back(to_string(row.move, Size()) + " " + std::to_string(row.tally.games));
  return rows;
}

TEST(Explorer, CountsAnyOrderAndOrientationOnTheBoardAsked) {
  const auto shelf = shelf_of({record("h8 h9 j9 a1 k9", "B+"), record("j9 a1 h8 h9 k9", "0"),
                               record("h8 h7 j7 a15 k7", "W+R"), record("h8 h9 j9 a1 b2", ""),
                               record("h8 h9 j9 a1", "B+"), record("h8 h9 j9 a2 k9", "B+")});
  const Exploration found = explore(shelf, play({}, "h8 h9 f9 o1").position());
  EXPECT_EQ(found.tally, (GameTally{5, 2, 1, 1}));
  EXPECT_THAT(rows_of(found), ElementsAre("e9 3", "n2 1"));
  EXPECT_EQ(found.moves[0].tally.black_score(), 0.5);
  EXPECT_EQ(found.moves[1].tally.black_score(), std::nullopt);
  EXPECT_EQ(explore(shelf, play(usual(Rule::Renju), "h8").position()).tally.games, 0);
}

TEST(Explorer, EqualMovesShareTheRowOfTheOneMostPlayed) {
  const auto shelf = shelf_of(
      {record("h8 g7", "B+"), record("h8 g7", "B+"), record("h8 i9", "B+"), record("h8 h9", "B+")});
  const Exploration found = explore(shelf, play({}, "h8").position());
  EXPECT_THAT(rows_of(found), ElementsAre("g7 3", "h9 1"));
  EXPECT_EQ(found.find({Side::White, at("i7")}), found.moves.data());
}

TEST(Explorer, CountsAGameOnceThoughNotesAndPassesRepeatAPosition) {
  Study noted = record("h8", "B+");
  noted.tree.add(noted.tree.add(noted.cursor()), Move{Side::White, at("h9")});
  const auto shelf = shelf_of({noted, record("h8 pass pass a1", "0")});
  const Exploration found = explore(shelf, play({}, "h8").position());
  EXPECT_EQ(found.tally.games, 2);
  EXPECT_THAT(rows_of(found), ElementsAre("h9 1", "pass 1"));
}

TEST(Explorer, FiltersByPlayerYearAndOpening) {
  const auto count = [](const GameFilter& filter) {
    return explore(shelf_of({record("h8 h9 i9", "B+", "Ando", "2019-08-01"),
                             record("h8 h9 h10", "B+", "Ando", "1.3.2015"),
                             record("h8 h7 g7", "B+", "Oll")},
                            filter),
                   Position())
        .tally.games;
  };
  EXPECT_EQ(count({.player = "ando"}), 2);
  EXPECT_EQ(count({.player = "oll", .opening = "D4"}), 1);
  for (const char* name : {"kagetsu", "花月"})
    EXPECT_EQ(count({.player = "oll", .opening = name}), 1);
  EXPECT_EQ(count({.years = parse_years("2015").value()}), 1);
  EXPECT_EQ(count({.years = parse_years("2016-").value()}), 1);
  EXPECT_EQ(count({.years = parse_years(" -2019").value()}), 2);
  for (const char* wrong : {"", "-", "19", "2019-2015", "soon", "2015--201"})
    EXPECT_FALSE(parse_years(wrong)) << wrong;
}

TEST(Explorer, ShowsALibraryInAnyOrderAndOrientationAndCountsNoGameForIt) {
  Study library = study_of({}, "h8 h9 j9 a1 k9");
  Tree& tree = library.tree;
  const NodeId fork = tree.parent(library.cursor());
  tree.edit_notes(library.cursor()).comment = "wins";
  tree.edit_notes(fork) = {"a trap", {{MarkKind::Label, at("k9"), {}, "A"}}};
  tree.add(fork, Move{Side::Black, at("c3")});
  const auto shelf = shelf_of({library}, {.player = "nobody"});

  const Exploration found = explore(shelf, play({}, "f9 o1 h8 h9").position());
  EXPECT_EQ(found.tally.games, 0);
  ASSERT_THAT(rows_of(found), ElementsAre("e9 0", "m3 0"));
  EXPECT_EQ(found.moves[0].library->text, "A: wins");
  EXPECT_EQ(to_string(found.comments.at(0)), "mine, in another orientation: a trap");
  EXPECT_EQ(to_string(explore(shelf, play({}, "j9 a1 h8 h9").position()).comments.at(0)),
            "mine: a trap");
  // The library never has this position, but a move leads into it. The label was for another move.
  const Exploration beside = explore(shelf, play({}, "k9 a1 h8 h9").position());
  ASSERT_THAT(rows_of(beside), ElementsAre("j9 0"));
  EXPECT_EQ(beside.moves[0].library->text, "wins");
  EXPECT_THAT(beside.comments, IsEmpty());
}

TEST(Explorer, AStoppedIndexIsNone) {
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(index_studies("", {record("h8", "")}, stop.get_token()), nullptr);
}

/// The keys of the positions on a random line, which is added to the games.
std::vector<PositionKey> add_random_game(std::vector<Study>& games, const RuleSet& rules,
                                         std::mt19937& random) {
  Study& study = games.emplace_back(Study{{.rules = rules}});
  Game game(rules);
  std::vector<PositionKey> keys = {identity_of(game.position()).key};
  while (keys.size() < 5) {
    const std::vector<Point> empty = game.position().board.find(Cell::Empty);
    game.play({game.position().turn, empty[random() % empty.size()]});
    study.tree.add(study.cursor(), game.moves().back());
    keys.push_back(identity_of(game.position()).key);
  }
  return keys;
}

TEST(Explorer, AgreesWithComparingEveryGamesKeys) {
  std::mt19937 random(2);
  for (const RuleSet& rules : {kTicTacToe, RuleSet{Rule::Freestyle, {4, 3}, 3}}) {
    std::vector<Study> games;
    std::vector<std::vector<PositionKey>> lines(200);
    for (auto& line : lines) line = add_random_game(games, rules, random);
    const auto shelf = shelf_of(games);
    for (int asked = 0; asked < 40; ++asked) {
      const int ply = asked % 4;
      const Study& game = games[asked];
      const Position position = game_at(game, node_at_ply(game.tree, ply).value()).position();
      const Exploration found = explore(shelf, position);
      int moves = 0;
      for (const ExploredMove& row : found.moves) {
        Position after = position.with(*row.move.point, position.turn);
        after.turn = opponent(after.turn);
        const PositionKey next = identity_of(after).key;
        const auto expected = std::ranges::count_if(lines, [&](const auto& line) {
          return line[ply] == lines[asked][ply] && line[ply + 1] == next;
        });
        ASSERT_EQ(row.tally.games, expected);
        ASSERT_EQ(std::ssize(games_at(shelf, position, row.move)), expected);
        moves += row.tally.games;
      }
      ASSERT_EQ(moves, std::ranges::count(lines, lines[asked][ply],
                                          [&](const auto& line) { return line[ply]; }));
      ASSERT_EQ(found.tally.games, moves);
    }
  }
}

}  // namespace
}  // namespace stonelens::test
