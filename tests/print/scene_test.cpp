#include "print/scene.hpp"

#include <gmock/gmock.h>

#include "ai/player.hpp"
#include "print/figure.hpp"
#include "print/golden.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

/// Black may not play g7, and White has an open three.
Study scene_study() {
  return study_of(usual(Rule::Casual), "h8 h9 i8 g8 g9 f10 f7 f9 i9 e10 h7 d11 c12 d10");
}

print::Figure paper_figure(const Study& study, Overlays overlays) {
  print::Figure figure = print::figure_at(study, study.cursor());
  figure.overlays = overlays;
  const Position& position = figure.game.position();
  if (overlays.scores)
    print::show_decision(figure,
                         ai::player_or_usual("scorer", position.rules).decide(position, {}, {}));
  return figure;
}

TEST(Golden, EachOverlayOnPaper) {
  for (const auto& [name, overlays] :
       std::vector<std::pair<std::string, Overlays>>{{"plain", {}},
                                                     {"heat", {.scores = true}},
                                                     {"lines", {.lines = true}},
                                                     {"fouls", {.fouls = true}},
                                                     {"threats", {.threats = true}},
                                                     {"numbers", {.numbers = true}}})
    expect_golden("paper-" + name, print::draw(paper_figure(scene_study(), overlays)));
}

TEST(Golden, TicTacToeOnPaper) {
  expect_golden("paper-tic-tac-toe",
                print::draw(paper_figure(study_of(kTicTacToe, "5 1 3"),
                                         {.scores = true, .lines = true, .numbers = true})));
  expect_golden("paper-tic-tac-toe-won",
                print::draw(paper_figure(study_of(kTicTacToe, "1 4 2 5 3"), {})));
}

TEST(Golden, EveryMark) {
  print::Figure figure =
      paper_figure(study_of(usual(Rule::Freestyle), "h8 i9 j8"), {.numbers = true});
  figure.marks = {{MarkKind::Triangle, at("h8")},
                  {MarkKind::Square, at("b2")},
                  {MarkKind::Circle, at("c2")},
                  {MarkKind::Cross, at("d2")},
                  {MarkKind::Selected, at("e2")},
                  {MarkKind::Label, at("i9"), {}, "A"},
                  {MarkKind::Label, at("g2"), {}, "far too long a label"},
                  {MarkKind::Arrow, at("b4"), at("e7")},
                  {MarkKind::Line, at("c4"), at("f4")}};
  expect_golden("paper-marks", print::draw(figure));
}

TEST(Golden, GhostsAndEveryTone) {
  using explain::Tone;
  print::Figure figure = paper_figure(study_of(usual(Rule::Freestyle), "h8"), {});
  figure.highlight.ghosts = {{at("i9"), Side::White, 1}, {at("j9"), Side::Black, 2}, {at("k9")}};
  int row = 0;
  for (const Tone tone : {Tone::Neutral, Tone::Attack, Tone::Defense, Tone::Foul, Tone::Chosen}) {
    figure.highlight.points.push_back({{0, row}, tone});
    figure.highlight.lines.push_back({{{2, row++}, Direction::Row, 3}, tone});
  }
  expect_golden("paper-ghosts", print::draw(figure));
}

TEST(Golden, Findings) {
  using Merit = print::RankedMove::Merit;
  const print::Scene scene{.game = play(usual(Rule::Freestyle), "h8"),
                           .fouls = {.look_alikes = {{.point = at("m3")}}},
                           .findings = {.moves = {{at("g8"), "60%", Merit::Best, 1},
                                                  {at("k8"), "58%", Merit::Good, 2},
                                                  {at("g7"), "40%", Merit::Doubtful, 3},
                                                  {at("a1"), "loss", Merit::Bad, 4},
                                                  {at("c3"), "?"}}}};
  expect_golden("paper-findings",
                print::draw(scene, print::Sheet(explain::Voice(usual(Rule::Freestyle)))));
}

TEST(Screen, GetsOnlyItsOwnTextSizesAndWholeCells) {
  const Study study = scene_study();
  const print::Scene scene{.game = game_at(study, study.cursor()), .is_numbered = true};
  for (const float side : {0.0F, 130.0F, 417.5F, 2000.0F}) {
    const print::Sheet sheet(explain::Voice(study.header.rules),
                             {{side, 2 * side}, 21, {11, 13, 19}});
    EXPECT_EQ(sheet.cell(), std::max(1.0F, std::floor((side - 42) / 15)));
    std::vector<float> sizes;
    for (const print::Element& element : print::draw(scene, sheet).elements) {
      if (const auto* text = std::get_if<print::Text>(&element)) sizes.push_back(text->size);
    }
    EXPECT_EQ(sizes.size(), 15U + 15 + 14);
    EXPECT_THAT(sizes, testing::Each(testing::AnyOf(11, 13, 19)));
  }
}

}  // namespace
}  // namespace stonelens::test
