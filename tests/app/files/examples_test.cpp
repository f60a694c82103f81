#include <set>

#include <gmock/gmock.h>

#include "formats/formats.hpp"
#include "os/folders.hpp"
#include "study/game_search.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using testing::ElementsAre;

void open_example(TestApp& app, const std::string& name) {
  app.run({&app::Files::load, {os::examples_dir() / (name + ".sgf")}});
  ASSERT_EQ(app.session().open.document().title(), name + ".sgf") << app.notices();
}

TEST(Examples, ShowEveryBranchOfBothClassicAis) {
  TestApp app;
  for (const std::string ai : {"ladder", "scorer"}) {
    for (const char* branch : {"attack", "defend", "first", "special", "other"}) {
      open_example(app, ai + "-" + branch);
      EXPECT_EQ(app.session().explain.thought()->question.player->name, ai);
      EXPECT_EQ(to_string(app.session().explain.thought()->decision.branch), branch) << ai;
    }
  }
}

TEST(Examples, ShowEveryKindOfFoul) {
  TestApp app;
  for (const FoulKind kind : {FoulKind::DoubleThree, FoulKind::DoubleFour, FoulKind::Overline}) {
    open_example(app, "foul-" + std::string(to_string(kind)));
    EXPECT_EQ(foul_at(app.session().open.position(), at("h8")), kind);
  }
}

TEST(Examples, AllOpenCleanlyOnAComment) {
  TestApp app;
  for (const auto& entry : std::filesystem::directory_iterator(os::examples_dir())) {
    if (entry.is_directory()) continue;
    open_example(app, entry.path().stem().string());
    EXPECT_EQ(app.notices(), "");
    EXPECT_NE(app.session().open.tree().notes(app.session().open.cursor()).comment, "")
        << entry.path();
  }
}

std::vector<std::size_t> found(const GameFilter& filter) {
  const app::Document document(
      formats::read("(;PB[Émile One]PW[Игрок]EV[Spring Cup]RE[B+R];B[hh];W[hg];B[hf])"
                    "(;PB[Two]RE[0];B[hh](;W[aa])(;W[gh];B[gg]))"
                    "(;PW[One]RE[W+];B[hh];W[hg];B[ji])")
          .value()
          .games);
  std::vector<std::size_t> games;
  for (const GameHit& hit : search_games(document.snapshot(), filter)) games.push_back(hit.game);
  return games;
}

TEST(GameSearch, FiltersByWordsInAnyCase) {
  EXPECT_THAT(found({.player = "one"}), ElementsAre(0, 2));
  EXPECT_THAT(found({.player = "игрок émile"}), ElementsAre(0));
  EXPECT_THAT(found({.event = "cup"}), ElementsAre(0));
  EXPECT_THAT(found({.opening = "d1"}), ElementsAre(0));
  EXPECT_THAT(found({.opening = "shingetsu"}), ElementsAre(2));
  EXPECT_THAT(found({.result = Status::Draw}), ElementsAre(1));
}

TEST(GameSearch, FindsAPositionInAVariationUnderAnySymmetry) {
  for (const Symmetry& symmetry : kSymmetries) {
    EXPECT_THAT(found({.position = symmetry(play({}, "i9 h9 h8").position().board)}),
                ElementsAre(1));
  }
}

}  // namespace
}  // namespace stonelens::test
