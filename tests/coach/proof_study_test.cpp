#include "coach/proof_study.hpp"

#include <gmock/gmock.h>

#include "formats/formats.hpp"
#include "solver/forced_win.hpp"
#include "support/cases.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

Study saved_and_read(const Study& study) {
  const Study* game = &study;
  return formats::read(formats::save_format().write({&game, 1}).value().bytes).value().games.at(0);
}

TEST(ProofStudy, ComesBackFromAFileAsATrueProofWithTheSameMainLine) {
  int count = 0;
  for (const Row& row : read_table(data_file("wins.tsv"))) {
    if (row.at("answer") != "vct" || ++count % 8 != 0) continue;
    const Position position =
        play(usual(parse_rule(row.at("rule")).value()), row.at("moves")).position();
    const auto search = find_win(position, solver::WinKind::Vct, {.nodes = 2'000'000});
    const auto read = coach::proof_in(saved_and_read(coach::study_of_proof(search.proof.value())));
    ASSERT_TRUE(read) << read.error().message;
    EXPECT_FALSE(verify(*read)) << row.at("moves");
    EXPECT_EQ(read->main_line(), search.main_line()) << row.at("moves");
  }
  EXPECT_GT(count, 100);
}

TEST(ProofStudy, IsFalseWithoutTheAnswerToAPassAndNoProofOutOfTurn) {
  const Position position = play(usual(Rule::Freestyle), "h8 a1 i8 a15 h9 o1").position();
  Study study = coach::study_of_proof(find_win(position, solver::WinKind::Vct, {}).proof.value());
  const NodeId first = study.tree.first_child(NodeId::Root);
  study.tree.unlink(study.tree.last_child(first));
  EXPECT_THAT(coach::describe(verify(coach::proof_in(study).value()).value(), position.rules),
              testing::EndsWith(" pass the proof has no answer."));
  study.tree.add(first, Move{Side::Black, at("c3")});
  EXPECT_THAT(coach::proof_in(study).error().message,
              testing::HasSubstr("c3\", a move of the defender is due"));
}

}  // namespace
}  // namespace stonelens::test
