#include "print/handout.hpp"

#include <gmock/gmock.h>

#include "print/markup_check.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using print::Handout;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr Overlays kEverything = {.scores = true, .lines = true, .fouls = true, .threats = true};

/// Black may not play g7.
Study foul_puzzle(Overlays overlays = {}, TaskKind kind = TaskKind::Foul) {
  Study study = study_of(usual(Rule::Renju), "h8 h9 i8 g8 g9 f10 f7 f9 i9 e10 h7 d11 c12 d10");
  study.tree.set_page(study.cursor(),
                      Page{.title = "Careful", .overlays = overlays, .task = {kind}});
  study.tree.edit_notes(study.cursor()).comment = "Look twice.";
  return study;
}

Handout handout_of(const std::vector<Study>& studies, const print::HandoutOptions& options = {}) {
  std::vector<const Study*> games;
  games.reserve(studies.size());
  for (const Study& study : studies) games.push_back(&study);
  return print::handout_html(games, options).value();
}

std::string before_answers(const Handout& handout) {
  return handout.html.substr(0, handout.html.find("<div class=\"answers\">"));
}

TEST(Handout, KeepsAnswersApartFromQuestions) {
  const Handout handout = handout_of({foul_puzzle(), foul_puzzle()});
  EXPECT_EQ(handout.answers, 2);
  EXPECT_EQ(handout.left_out, "");
  EXPECT_THAT(before_answers(handout),
              AllOf(HasSubstr("2. Careful"), HasSubstr("Look twice."),
                    HasSubstr("class=\"question\""), Not(HasSubstr("g7"))));
  EXPECT_THAT(handout.html, HasSubstr("g7"));
  EXPECT_THAT(handout_of({foul_puzzle()}, {.answers = false}).html,
              AllOf(Not(HasSubstr("g7")), Not(HasSubstr("Answers"))));
  const auto ids = parse_markup(handout.html).value().ids;
  EXPECT_EQ(std::set(ids.begin(), ids.end()).size(), ids.size());
}

TEST(Handout, ShowsOverlaysOnlyWhereNothingIsAsked) {
  const Handout bare = handout_of({foul_puzzle({}, TaskKind::AiMove)});
  const Handout rich = handout_of({foul_puzzle(kEverything, TaskKind::AiMove)});
  EXPECT_EQ(before_answers(rich), before_answers(bare));
  EXPECT_NE(rich.html, bare.html);
  EXPECT_THAT(handout_of({foul_puzzle({.scores = true}, TaskKind::None)}).html,
              AllOf(HasSubstr("log scale"), Not(HasSubstr("Answers"))));
}

TEST(Handout, HasAPlainStudysCommentsAndItsFinalPosition) {
  Study study = study_of(usual(Rule::Freestyle), "h8 i9 j10");
  study.header.info.set(InfoField::Name, "Last night");
  const NodeId first = study.tree.first_child(NodeId::Root);
  study.tree.edit_notes(first).comment = "The center.";
  study.tree.edit_notes(study.tree.add(first, Move{Side::White, at("a1")})).comment = "Too far.";
  const Handout handout = handout_of({study}, {.title = "file"});
  EXPECT_EQ(handout.positions, 3);
  std::size_t place = 0;
  for (const char* words : {"<title>Last night<", "After move 1, h8", "The center.",
                            "The final position", "Variation: after move 2, a1", "Too far."}) {
    place = handout.html.find(words, place);
    ASSERT_NE(place, std::string::npos) << words;
  }
  EXPECT_THAT(handout.html, HasSubstr("fill=\"#ffffff\">3</text>"));
}

TEST(Handout, IsNamedAsItsPuzzlesAre) {
  Study named = foul_puzzle();
  named.header.info.set(InfoField::Name, "Careful");
  EXPECT_THAT(handout_of({named, named}, {.title = "file"}).html, HasSubstr("<title>Careful<"));
  EXPECT_THAT(handout_of({named, foul_puzzle()}, {.title = "file"}).html,
              HasSubstr("<title>file<"));
}

TEST(Handout, UsersTextStaysText) {
  const auto filled_with = [](const std::string& text) {
    Study study = foul_puzzle();
    for (const InfoField field :
         {InfoField::Name, InfoField::BlackPlayer, InfoField::Event, InfoField::Comment})
      study.header.info.set(field, text);
    study.tree.edit_notes(study.cursor()) = {text, {{MarkKind::Label, at("a1"), {}, text}}};
    study.tree.set_page(study.cursor(),
                        Page{text, text, {}, {TaskKind::Points, text, {at("g7")}, text, text}});
    return parse_markup(handout_of({study, study_of(kTicTacToe, "5")}, {.title = text}).html);
  };
  const auto hostile = filled_with(std::string(kHostileText));
  ASSERT_TRUE(hostile);
  EXPECT_EQ(hostile->elements, filled_with("harmless").value().elements);
  EXPECT_THAT(hostile->elements, Not(Contains("script")));
  EXPECT_THAT(hostile->text, HasSubstr("<script>alert(1)</script>\"'&amp; ]]> <!-- {} %s ����"));
}

TEST(Handout, IsBoundedAndSaysWhatItLeftOut) {
  Study study = study_of(usual(Rule::Freestyle), "h8");
  for (int i = 0; i < 20'000; ++i)
    study.tree.edit_notes(study.tree.add(NodeId::Root)).comment = "Another.";
  study.tree.edit_notes(NodeId::Root).comment = std::string(1'000'000, 'x');
  const Handout handout = handout_of({study, foul_puzzle()}, {.most_positions = 5});
  EXPECT_EQ(handout.positions, 5);
  EXPECT_LT(handout.html.size(), 60'000);
  EXPECT_THAT(handout.left_out, AllOf(HasSubstr("19997 more positions"), HasSubstr("1 more game "),
                                      HasSubstr("1 very long text")));
  EXPECT_THAT(handout.html,
              AllOf(testing::Not(HasSubstr("leaves out")), HasSubstr("The final position")));

  const Handout hurried = handout_of({foul_puzzle()}, {.time = {}});
  EXPECT_EQ(hurried.answers, 0);
  EXPECT_THAT(hurried.left_out, HasSubstr("1 page, for lack of time"));
}

TEST(Handout, CanBeStopped) {
  const Study study = foul_puzzle();
  std::stop_source source;
  source.request_stop();
  EXPECT_FALSE(print::handout_html(std::array{&study}, {}, source.get_token()));
}

}  // namespace
}  // namespace stonelens::test
