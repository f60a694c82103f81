#include <gmock/gmock.h>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "ai/typed_tree.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/why_not.hpp"
#include "explain/search/mcts_view.hpp"
#include "explain/search/minimax_view.hpp"
#include "explain/search/pseudocode.hpp"
#include "support/language.hpp"
#include "support/positions.hpp"

namespace stonelens::test {
namespace {

using testing::HasSubstr;

std::string lit_lines(const explain::Pseudocode& code) {
  std::string text;
  for (const explain::CodeLine& line : code) text += line.is_lit ? line.text + "\n" : "";
  return text;
}

std::string all_words(const explain::SearchView& view) {
  const ai::NodeIndex focus = view.landmarks().focus;
  return fmt::format("{} {} {} {} ", view.statement().text, view.legend(), view.words(focus),
                     view.ply_name(1));
}

TEST(MctsWords, GiveTheVisitsOfBothMoves) {
  const Position position = play(kTicTacToe, "1 5 2").position();
  const ai::Decision decision = ai::kMcts.decide(position, {.nodes = 500}, {});
  const explain::Voice say(kTicTacToe, explain::Dialect::XStarts);
  const explain::Subject subject{position, decision, say};
  const int best = subject.played()->total();
  EXPECT_THAT(explain::summarize(subject).text,
              testing::AllOf(HasSubstr(fmt::format("O plays 3, the most visited: {} of 500", best)),
                             HasSubstr("It blocks a win.")));
  EXPECT_THAT(
      explain::why_not(subject, {2, 2}).verdict.text,
      testing::AllOf(HasSubstr(fmt::format("9 got {} visits", decision.cell({2, 2})->total())),
                     HasSubstr(fmt::format("3 got {} visits", best))));
}

TEST(MctsView, ShowsTheArithmeticThatChoseTheChild) {
  const ai::MctsTrace trace =
      ai::trace_mcts(play(kTicTacToe, "1 2 3 4 5 6 8").position(), {.rounds = 3});
  // O has 7 and 9, and X wins on the other.
  const std::vector<ai::Tally> tallies = trace.tallies_after(2);
  const explain::MctsView view(trace, trace.rounds[1].back_up + 1, tallies,
                               explain::Voice(kTicTacToe, explain::Dialect::XStarts));
  EXPECT_EQ(
      view.statement().text,
      "Round 3. Select: O takes 7, which has the highest UCT:\n0/1 + 1.414 × √(ln 2 / 1) = 1.177.");
  const explain::UctTable table = view.table();
  ASSERT_EQ(table.rows.size(), 2U);
  EXPECT_TRUE(table.rows[0].is_marked);
  EXPECT_THAT(table.rows[1].figures, testing::ElementsAre("0/1", "0.000", "+ 1.177", "= 1.177"));
}

TEST(MinimaxView, TellsATypedTreeByItsLetters) {
  const auto trace =
      ai::trace_search(ai::parse_tree("[[3,12,8],[2,4,6]]").value(), {.prunes = true});
  const explain::Statement cut =
      explain::MinimaxView(trace, *trace.next_cutoff(0), explain::Voice()).statement();
  EXPECT_EQ(cut.text,
            "Cut off: α = 3 ≥ β = 2, so max has a line at least as good elsewhere, and H and I are "
            "never read.");
  EXPECT_THAT(cut.highlight.ghosts, testing::IsEmpty());
  EXPECT_THAT(explain::tidy_columns(std::vector<std::size_t>{0, 0, 0, 1, 1}),
              testing::ElementsAre(1, 0.5, 2, 0, 1));
}

TEST(Pseudocode, LightsOneLineAtEachStepOfAnyLadder) {
  const auto odd = ai::parse_recipe("stonelens-ai 1\nbase = ladder\nfiller = off\ncorner = off")
                       .and_then(ai::make_player)
                       .value();
  const Position position = play(kTicTacToe, "5").position();
  for (const auto& [player, decisive] : {std::pair(&ai::kLadder, "if opposite corners are free"),
                                         {&ai::kFixedLadder, "if opposite corners are free"},
                                         {odd.get(), "the first empty cell"}}) {
    const ai::Decision decision = player->decide(position, {}, {});
    EXPECT_THAT(lit_lines(explain::ladder_code(decision, {})), HasSubstr(decisive));
    for (int step = 0; step < std::ssize(decision.steps); ++step)
      EXPECT_EQ(std::ranges::count(lit_lines(explain::ladder_code(decision, step)), '\n'), 1);
  }
}

TEST(Pseudocode, LightsOneLineAtEachEventOfMinimax) {
  for (int bits = 0; bits < 4; ++bits) {
    const auto trace = ai::trace_search(play(kTicTacToe, "1 5 9 2").position(),
                                        {.prunes = bits % 2 == 1, .uses_table = bits > 1});
    for (const ai::SearchEvent& event : trace.events) {
      const std::string lit = lit_lines(explain::minimax_code(trace.result.settings, event.kind));
      ASSERT_EQ(std::ranges::count(lit, '\n'), 1);
      ASSERT_EQ(lit.starts_with("if α ≥ β"), event.kind == ai::EventKind::CutOff);
    }
  }
}

TEST(Language, LeavesNoEnglishInAWatchedSearch) {
  const PseudoLanguage language;
  const explain::Voice say(kTicTacToe, explain::Dialect::XStarts);
  std::string text;
  const ai::MctsTrace rounds =
      ai::trace_mcts(play(kTicTacToe, "1 5 9 2 8").position(), {.rounds = 60});
  for (ai::EventIndex index = 0; index <= rounds.last_event(); ++index) {
    const auto tallies = rounds.tallies_after(rounds.event(index).rounds_counted());
    const explain::MctsView view(rounds, index, tallies, say);
    text +=
        all_words(view) + view.table().formula + lit_lines(explain::mcts_code(view.event().phase));
  }
  const auto typed = ai::trace_search(ai::parse_tree("[[3],[2,4]]").value(), {.prunes = true});
  for (ai::EventIndex event = 0; event <= typed.last_event(); ++event) {
    text += all_words(explain::MinimaxView(typed, event, say)) +
            lit_lines(explain::minimax_code(typed.result.settings, typed.events[event].kind));
  }
  EXPECT_THAT(english_words(text), testing::IsEmpty());
}

}  // namespace
}  // namespace stonelens::test
