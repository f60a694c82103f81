#include "coach/shipped.hpp"

#include <gtest/gtest.h>

#include "formats/formats.hpp"
#include "support/cases.hpp"

namespace stonelens::test {

std::vector<ShippedPage> shipped_pages(const std::filesystem::path& file) {
  const formats::Reading reading = formats::read(file_bytes(source_dir() / "saves" / file)).value();
  EXPECT_TRUE(reading.is_own_save && reading.warnings.empty() && reading.guesses.empty()) << file;
  std::vector<ShippedPage> pages;
  for (const Study& game : reading.games) {
    for (const NodeId node : game.tree.pages()) {
      pages.push_back(
          {*game.tree.page(node), game.tree.notes(node).comment, coach::exercise_at(game, node)});
    }
  }
  return pages;
}

coach::Feedback follow_solution(const coach::Exercise& exercise, const solver::Budget& budget) {
  coach::Feedback feedback{coach::Feedback::Outcome::GoOn};
  while (feedback.outcome == coach::Feedback::Outcome::GoOn) {
    const coach::Solution solved = solution(exercise, feedback.played, budget);
    if (solved.word) return judge(exercise, {}, *solved.word, budget);
    if (solved.right.empty()) return {.statement = solved.statement};
    feedback = judge(exercise, feedback.played,
                     solved.branch ? coach::Guess(*solved.branch) : solved.right.front(), budget);
  }
  return feedback;
}

}  // namespace stonelens::test
