#include "app/edit/link.hpp"

#include <random>

#include <gmock/gmock.h>

#include "app/edit/clipboard.hpp"
#include "support/positions.hpp"
#include "support/test_app.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

std::string copied_link(TestApp& app) {
  app.run(app::copy_link);
  return app.clipboard();
}

TEST(Link, ShowsThePositionTheAiAndTheWorkspaceWhenPasted) {
  TestApp teacher(document_of(usual(Rule::Renju), "h8 i9 pass j10"));
  ai::Recipe recipe = ai::default_recipe("scorer").value();
  recipe.weights.front().value = 77;
  teacher.run({&app::Recipes::set, recipe, false});
  teacher.run({&app::OpenStudy::set_workspace, app::Workspace::Lab});

  TestApp student;
  student.run({app::paste, "https://school.example/a b/index.html" + copied_link(teacher)});
  const app::OpenStudy& open = student.session().open;
  EXPECT_EQ(student.moves(), "h8 i9 pass j10");
  EXPECT_EQ(open.position(), teacher.session().open.position());
  EXPECT_EQ(open.workspace(), app::Workspace::Lab);
  ASSERT_NE(open.shown_ai()->decide.recipe(), nullptr);
  EXPECT_EQ(open.shown_ai()->decide.recipe()->weights.front().value, 77);
  EXPECT_FALSE(open.document().is_modified());
}

TEST(Link, HoldsMenaceWithItsMatchboxes) {
  TestApp teacher(document_of(kTicTacToe, ""));
  teacher.run({&app::Editing::set_ai, "menace"});
  teacher.run({&app::OpenStudy::set_workspace, app::Workspace::Lab});
  teacher.run({&app::Training::start, "random", 10'000});
  teacher.app().finish_searches();
  TestApp student;
  student.run({app::paste, copied_link(teacher)});
  const ai::Recipe* recipe = student.session().open.shown_ai()->decide.recipe();
  ASSERT_NE(recipe, nullptr) << student.notices();
  EXPECT_EQ(recipe->boxes.total().games(), 10'000);
  // Training the other side too doubles it.
  EXPECT_LT(teacher.clipboard().size(), 50'000U);
}

TEST(Link, HoldsAnyPositionThatEditsCanMake) {
  std::mt19937 random(7);
  for (const RuleSet& rules : {kTicTacToe, RuleSet{Rule::Freestyle, {9, 7}, 4}}) {
    Study study{.header = {.rules = rules, .starter = Symbol::O, .seed = 99}};
    NodeId node = NodeId::Root;
    for (std::vector<Point> empty = Board(rules.size).find(Cell::Empty); !empty.empty();) {
      const Point point = empty[random() % empty.size()];
      const Side side = kSides[random() % 2];
      std::erase(empty, point);
      node =
          study.tree.add(node, random() % 4 == 0 ? std::nullopt : std::optional(Move{side, point}));
      if (!study.tree.move(node)) study.tree.edit_setup(node) = {{{point, stone_of(side)}}, side};

      app::OpenStudy open;
      open.replace({app::Document(study)});
      const Study read = app::read_link(app::link_to(open)).value().document.study();
      ASSERT_EQ(game_at(read, read.cursor()).position(), open.position()) << app::link_to(open);
      EXPECT_EQ(read.header.seed, 99U);
      EXPECT_EQ(read.header.starter, Symbol::O);
    }
  }
}

TEST(Link, IsTheSameAfterMailHasHandledIt) {
  for (const char* link :
       {"<https://a.example/#rule=renju&moves=h8,i9>.", " #rule=renju&mo\r\nves=h8,\ni9\n",
        "x#moves=H8%2Ci9&rule=renju&later=1", "#rule=renju&amp;moves=h8,i9"}) {
    TestApp app;
    app.run({app::paste, link});
    EXPECT_EQ(app.moves(), "h8 i9") << link;
    EXPECT_EQ(app.session().open.position().rules.rule, Rule::Renju) << link;
  }
  EXPECT_FALSE(app::looks_like_link("(;GM[4]C[see #rule=renju])"));
}

TEST(Link, NamesWhatIsWrongAndLeavesTheStudyAlone) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"#rule=chess", "rule: "},
      {"#rule=renju&size=0", "0x0 board"},
      {"#rule=renju&connect=x", "connect: "},
      {"#rule=renju&moves=h8,z99", "moves: "},
      {"#rule=renju&black=h8&moves=h8", "moves: h8 is taken"},
      {"#rule=renju&turn=%25s%FF{}", "turn: \"%s\uFFFD{}\""},
      {"#rule=renju&seed=-1", "seed: "},
      {"#rule=renju&recipe=%", "recipe: "},
      {"#rule=renju&rule=caro", "twice"},
      {"#rule=" + std::string(1'000, 'x'), "too long"},
      {"#rule=renju&moves=" + std::string(1'000'000, 'h'), "limit"}};
  TestApp app(document_of(usual(Rule::Renju), "a1"));
  for (const auto& [link, cause] : cases) {
    app.run({app::paste, link});
    EXPECT_THAT(app.session().services.notices.shown().back().text, HasSubstr(cause));
    EXPECT_EQ(app.moves(), "a1");
  }
}

TEST(Link, TakesNoPathForAnAi) {
  TestApp app;
  app.run({app::paste, "#rule=renju&moves=h8&ai=/bin/sh&workspace=garden"});
  EXPECT_EQ(app.moves(), "h8");
  EXPECT_EQ(app.session().open.study().header.ai, "");
  EXPECT_EQ(app.session().open.loaded().warnings.size(), 2U);
}

}  // namespace
}  // namespace stonelens::test
