#include "explain/tasks/prediction_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ai/ladder.hpp"
#include "base/text.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/decision/score_words.hpp"
#include "explain/decision/terms.hpp"
#include "explain/search/trace_words.hpp"

namespace stonelens::explain {
namespace {

std::string passed_by_ladder(const Subject& subject, const ai::step::RungTried& fired,
                             Point guess) {
  const std::string name = subject.say(guess);
  const auto rung = ai::rung_that_plays(fired.ladder, subject.position, guess);
  if (!rung) return fmt::format("No rung picks {} here. Go down the rungs one by one.", name);
  return fmt::format("{} would play {}, but the ladder finds a move before it gets there.",
                     capitalized(rung_title(*rung, fired.ladder)), name);
}

std::string passed_by_score(const Subject& subject, const ai::step::HighestTaken& highest,
                            const ai::CellScore& cell) {
  const std::string sum =
      fmt::format("{} scores {}.", subject.say(cell.point()), sum_in_words(cell));
  if (cell.total() < subject.played()->total())
    return fmt::format("{} Another {} scores more.", sum, subject.say.place());
  return fmt::format("{} Nothing scores more, but ties go to {}.", sum,
                     in_words(highest.tie_break));
}

std::string passed_by_solver(const Subject& subject, const solver::PerfectPlay& play, Point guess) {
  const auto worth = play.worth_of(guess);
  return fmt::format("{} {}. {}", subject.say(guess), in_words(worth),
                     worth == play.worth_of(*subject.decision.move)
                         ? "That is as good as its move, but the tie goes elsewhere."
                         : "It prefers another move.");
}

std::string passed_by_search(const ai::SearchResult& search, Point guess, const Voice& say) {
  const auto move = std::ranges::find(search.moves, guess, &ai::RootMove::point);
  if (move == search.moves.end() || !move->value)
    return fmt::format("The search never tries {}.", say(guess));
  if (!search.to_the_end && search.scale.is_loss(*move->value) &&
      move->value->number < search.value->number)
    return fmt::format("The search sees that {} loses. Another move does better.", say(guess));
  return fmt::format("{} is worth {}. {}", say(guess), value_text(*move->value, search.scale),
                     move->value->number < search.value->number
                         ? "Another move is worth more."
                         : "A move that is tried earlier is as good, and the first one stays.");
}

}  // namespace

std::string ask_for_ai_move(std::string_view ai, Side mover, const Voice& say) {
  return fmt::format("Where does {} play for {}?", ai, say(mover));
}

Statement move_idea(const Subject& subject) {
  const auto* rung = subject.decision.last<ai::step::RungTried>();
  if (rung != nullptr && rung->fired())
    return {fmt::format("{} decides here.", capitalized(rung_title(rung->rung, rung->ladder)))};
  const ai::Branch branch = subject.decision.branch;
  return {fmt::format("Its branch is \"{}\". {}", to_string(branch), meaning_of(branch))};
}

Statement reveal_move(const Subject& subject) {
  Statement statement = summarize(subject);
  std::vector<Point> others = subject.decision.choices;
  std::erase(others, *subject.decision.move);
  if (!others.empty()) {
    statement.text += fmt::format(" The coin could also give {}.", a_few(subject.say, others));
    statement.highlight.add(others, Tone::Chosen);
  }
  return statement;
}

Statement describe_wrong_move(const Subject& subject, Point guess) {
  const ai::Decision& decision = subject.decision;
  const ai::CellScore* cell = decision.cell(guess);
  const auto* highest = decision.last<ai::step::HighestTaken>();
  Statement statement{fmt::format("It does not play {}.", subject.say(guess))};
  if (const auto* rung = decision.last<ai::step::RungTried>()) {
    statement.text = passed_by_ladder(subject, *rung, guess);
  } else if (const auto* solved = decision.last<ai::step::GameSolved>()) {
    statement.text = passed_by_solver(subject, solved->play, guess);
  } else if (const auto* searched = decision.last<ai::step::TreeSearched>()) {
    statement.text = passed_by_search(searched->search, guess, subject.say);
  } else if (highest != nullptr && cell != nullptr) {
    statement = {passed_by_score(subject, *highest, *cell), light_cell(*cell)};
  }
  statement.highlight.points.push_back({guess, Tone::Neutral});
  return statement;
}

std::string ask_for_branch(std::string_view ai, Side mover, const Voice& say) {
  return fmt::format("Which branch does {} take for {}?", ai, say(mover));
}

Statement branch_idea(std::span<const ai::Branch> order) {
  std::vector<std::string> names;
  for (const ai::Branch branch : order) names.emplace_back(to_string(branch));
  return {fmt::format("Work out its move first. Then take the first branch that applies: {}.",
                      joined(names, ", "))};
}

Statement reveal_branch(const Subject& subject) {
  Statement statement = summarize(subject);
  statement.text =
      fmt::format("The branch is \"{}\". {}", to_string(subject.decision.branch), statement.text);
  return statement;
}

Statement describe_wrong_branch(const Subject& subject, ai::Branch guess) {
  const std::vector<ai::Step>& steps = subject.decision.steps;
  const auto tests = [&](const ai::Step& step) {
    const auto verdict = ai::verdict_of(step);
    return verdict && verdict->branch == guess;
  };
  const auto test = std::ranges::find_if(steps, tests);
  Statement statement = test == steps.end()
                            ? Statement{"Another branch applies before that one is tried."}
                            : describe_steps(subject)[test - steps.begin()];
  statement.text = fmt::format("It is not \"{}\". {}", to_string(guess), statement.text);
  return statement;
}

}  // namespace stonelens::explain
