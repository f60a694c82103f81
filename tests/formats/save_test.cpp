#include <array>
#include <random>

#include <gmock/gmock.h>

#include "base/version.hpp"
#include "formats/reading.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class StudyMaker {
 public:
  explicit StudyMaker(unsigned seed) : random_(seed) {}

  Study make() {
    Study study{.header = header()};
    size_ = study.header.rules.size;
    if (chance(3)) study.tree.edit_setup(NodeId::Root) = setup();
    annotate(study.tree, NodeId::Root);
    NodeId node = NodeId::Root;
    for (int left = below(60); left > 0; --left) {
      node = grow(study, chance(4) ? any_node(study.tree) : node);
      annotate(study.tree, node);
    }
    if (chance(2)) study.bookmark = any_node(study.tree);
    return study;
  }

 private:
  int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
  bool chance(int one_in) { return below(one_in) == 0; }
  Side side() { return kSides.at(below(2)); }
  Point point() { return {below(size_.width), below(size_.height)}; }
  NodeId any_node(const Tree& tree) { return static_cast<NodeId>(below(tree.id_count())); }

  std::string text() {
    static constexpr auto kPieces =
        std::to_array<std::string_view>({"a", " ", "\t", "\n", "]", "[", "\\", ":", "(;", ";B[",
                                         ")", "\b", "連珠", "렌주", "Рэндзю", "🙂"});
    std::string result;
    for (int left = below(8); left > 0; --left) result += kPieces.at(below(kPieces.size()));
    return result;
  }

  Header header() {
    Header result{.rules = usual(all_rules()[below(all_rules().size())].rule)};
    if (chance(2)) {
      const Size size = chance(3) ? Size{26, 26} : Size{3 + below(24), 3 + below(24)};
      result.rules = make_rule_set(Rule::Freestyle, size, 2 + below(size.width - 1)).value();
    }
    result.starter = chance(2) ? Symbol::X : Symbol::O;
    result.ai = text();
    result.players = {text(), text()};
    if (!result.players.black.empty()) result.recipes = {text(), text()};
    result.seed = random_();
    for (int field = 0; field <= static_cast<int>(InfoField::Comment); ++field) {
      if (chance(3)) result.info.set(static_cast<InfoField>(field), text());
    }
    return result;
  }

  Setup setup() {
    Setup result;
    for (const Point at : size_.points()) {
      if (chance(size_.area() / 3)) result.placements.push_back({at, static_cast<Cell>(below(3))});
    }
    if (chance(2)) result.turn = side();
    return result;
  }

  NodeId grow(Study& study, NodeId parent) {
    const Point at = point();
    if (chance(10)) return study.tree.add(parent, Move{side()});
    if (!chance(6) && game_at(study, parent).position().board.is_empty(at)) {
      return study.tree.add(parent, Move{side(), at});
    }
    const NodeId node = study.tree.add(parent);
    if (!chance(3)) study.tree.edit_setup(node) = setup();
    return node;
  }

  Page page() {
    Page result{text(),
                text(),
                {chance(2), chance(2), chance(2), chance(2), chance(2)},
                {static_cast<TaskKind>(below(static_cast<int>(TaskKind::Foul) + 1)), text()},
                below(kHardest + 1)};
    while (chance(2)) result.task.answers.push_back(point());
    result.task.if_right = text();
    result.task.if_wrong = text();
    return result;
  }

  void annotate(Tree& tree, NodeId node) {
    if (chance(3)) tree.edit_notes(node).comment = text();
    while (chance(3)) {
      Mark mark{static_cast<MarkKind>(below(static_cast<int>(MarkKind::Line) + 1)), point()};
      if (mark.has_two_ends()) mark.to = point();
      if (mark.kind == MarkKind::Label) mark.text = text();
      tree.edit_notes(node).marks.push_back(mark);
    }
    if (chance(5)) tree.set_page(node, page());
    if (chance(8)) tree.edit_foreign(node) = {{"5A", {"gg", ""}}, {"XY", {"a\\]b\\:c\r\n"}}};
  }

  std::mt19937_64 random_;
  Size size_;
};

TEST(Save, RandomStudiesComeBackExactly) {
  for (unsigned seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    StudyMaker maker(seed);
    expect_round_trip({maker.make(), maker.make()});
  }
}

TEST(Save, DamagedSavesAreRefusedOrReadAsPlayableStudies) {
  constexpr std::string_view kDamage = "()[];:\\BWAaz0 \xFF";
  for (unsigned seed = 0; seed < 500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::string bytes = saved({StudyMaker(seed).make()});
    for (int i = 0; i < 3; ++i) bytes[random() % bytes.size()] = kDamage[random() % kDamage.size()];
    // Reading the save again would warn of any move that is not on an empty point.
    if (const auto reading = formats::read(bytes)) {
      expect_round_trip(reading->games);
    } else {
      EXPECT_TRUE(std::holds_alternative<TextPlace>(reading.error().place));
    }
  }
}

TEST(Save, EveryTruncationIsAnError) {
  const std::string bytes = saved({game_of("(;SZ[15]C[a\\]b];B[hh](;W[ig]LB[aa:x])(;W[]))")});
  for (std::size_t length = 1; length <= bytes.rfind(')'); ++length) {
    EXPECT_THAT(error_of(bytes.substr(0, length)), StartsWith("line ")) << length;
  }
}

TEST(Save, StartsAsOtherProgramsExpect) {
  const std::string bytes = saved({game_of("h8 pass i10", {.rule = Rule::Renju})});
  EXPECT_THAT(bytes, StartsWith("(;FF[4]GM[4]CA[UTF-8]AP[Stonelens:" + std::string(version()) +
                                "]SZ[15]RU[Renju]"));
  EXPECT_THAT(bytes, testing::EndsWith(";B[hh];W[];B[if])\n"));
}

TEST(Save, LeavesOutADeletedBranch) {
  Study study = game_of("(;SZ[15];B[hh];W[hg](;B[ig])(;B[jh]))");
  study.tree.unlink(study.cursor());
  EXPECT_EQ(line_of(game_of(saved({study}))), "h8 h9 j8");
}

TEST(Save, ReplacesTextThatIsNotUtf8AndSaysSo) {
  Study study;
  study.tree.edit_notes(NodeId::Root).comment = "連\xFF";
  const auto writing = formats::save_format().write(std::array{&std::as_const(study)}).value();
  EXPECT_THAT(writing.dropped, ElementsAre("1 invalid byte of text"));
  EXPECT_EQ(game_of(writing.bytes).tree.notes(NodeId::Root).comment, "連\uFFFD");
}

TEST(Save, Version1StaysReadable) {
  const auto reading = reading_of(file_bytes(data_file("save-version-1.sgf")));
  const Study& study = reading.games.at(0);
  Header header = {{Rule::Freestyle, {7, 6}, 4}, Symbol::O, "scorer", {"", "scorer"}, 42};
  header.info.set(InfoField::Name, "Four in a row");
  EXPECT_TRUE(reading.is_own_save);
  EXPECT_TRUE(study.header == header);
  EXPECT_EQ(line_of(study), "d3 e4");
  EXPECT_EQ(study.tree.notes(study.cursor()).comment, "A tab\tand a bracket ]");
  EXPECT_EQ(game_at(study, study.cursor()).position().turn, Side::Black);
}

TEST(Save, Version1KeepsEveryKindOfContent) {
  const Study study = reading_of(file_bytes(data_file("save-version-1.sgf"))).games.at(1);
  Study expected{.header = {.rules = usual(Rule::Renju), .players = {"patterns", ""}}};
  const std::array texts = {"name",  "Zoë",       "1 dan",      "小林",      "2 dan",
                            "event", "3",         "2024-05-01", "place",     "W+R",
                            "D4",    "Soosyrv-8", "source",     "two\nlines"};
  for (std::size_t field = 0; field < texts.size(); ++field)
    expected.header.info.set(static_cast<InfoField>(field), texts[field]);
  Tree& tree = expected.tree;
  const NodeId first = tree.add(NodeId::Root, Move{Side::Black, at("h8")});
  tree.edit_notes(first) = {"浏览 連珠 렌주 Рэндзю",
                            {{MarkKind::Triangle, at("a15")},
                             {MarkKind::Square, at("b15")},
                             {MarkKind::Circle, at("c15")},
                             {MarkKind::Cross, at("d15")},
                             {MarkKind::Selected, at("e15")},
                             {MarkKind::Label, at("f15"), {}, "a:b"},
                             {MarkKind::Arrow, at("a15"), at("b14")},
                             {MarkKind::Line, at("a15"), at("c13")}}};
  tree.edit_foreign(first) = {{"5A", {"gg", "ii"}}};
  tree.add(first, Move{Side::White});
  tree.edit_setup(tree.add(first)) = {{{at("a1"), Cell::White}, {at("h8"), Cell::Empty}},
                                      Side::Black};
  EXPECT_TRUE(study.header == expected.header);
  EXPECT_TRUE(study.tree == tree);
}

TEST(Save, KeepsASideToMoveThatTheStonesWouldNotSuggest) {
  const Study study = game_of(saved({game_of("(;SZ[15]AB[hh][ih][jh]AW[ao]PL[B])")}));
  EXPECT_EQ(game_at(study, study.cursor()).position().turn, Side::Black);
}

TEST(Save, ANewerVersionIsFlaggedAndKeepsWhatItAdded) {
  const auto reading = reading_of("(;SZ[15]SLVERSION[2]SLRULE[pente]SLCLOCK[9];B[hh])");
  EXPECT_TRUE(reading.is_newer_save);
  EXPECT_FALSE(reading.is_own_save);
  EXPECT_THAT(reading.warnings.at(0).message, HasSubstr("\"pente\" is not a rule"));
  EXPECT_THAT(saved(reading.games), HasSubstr("SLCLOCK[9]"));
}

TEST(Save, AForeignGameMakesTheFileForeign) {
  EXPECT_FALSE(reading_of("(;B[hh])" + saved({Study{}})).is_own_save);
}

}  // namespace
}  // namespace stonelens::test
