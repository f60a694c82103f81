#include "explain/tasks/prediction_words.hpp"

#include <algorithm>

#include "ai/ladder.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/decision/score_words.hpp"
#include "explain/decision/terms.hpp"
#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

std::string passed_by_ladder(const Subject& subject, const ai::step::RungTried& fired,
                             Point guess) {
  const std::string name = subject.say(guess);
  const auto rung = ai::rung_that_plays(fired.ladder, subject.position, guess);
  if (!rung) return tr("No rung picks {move} here. Go down the rungs one by one.", "move"_a = name);
  return tr("{rung} would play {move}, but the ladder finds a move before it gets there.",
            "rung"_a = capitalized(rung_title(*rung, fired.ladder)), "move"_a = name);
}

std::string passed_by_score(const Subject& subject, const ai::step::HighestTaken& highest,
                            const ai::CellScore& cell) {
  return filled(cell.total() < subject.played()->total()
                    ? msg("{move} scores {sum}. Another {place} scores more.")
                    : msg("{move} scores {sum}. Nothing scores more, but ties go to {order}."),
                "move"_a = subject.say(cell.point()), "sum"_a = sum_in_words(cell),
                "place"_a = subject.say.place(), "order"_a = in_words(highest.tie_break));
}

std::string passed_by_solver(const Subject& subject, const solver::PerfectPlay& play, Point guess) {
  const auto worth = play.worth_of(guess);
  return sentences({result_of(subject.say(guess), worth),
                    worth == play.worth_of(*subject.decision.move)
                        ? tr("That is as good as its move, but the tie goes elsewhere.")
                        : tr("It prefers another move.")});
}

std::string passed_by_search(const ai::SearchResult& search, Point guess, const Voice& say) {
  const auto move = std::ranges::find(search.moves, guess, &ai::RootMove::point);
  if (move == search.moves.end() || !move->value)
    return tr("The search never tries {move}.", "move"_a = say(guess));
  const bool is_worse = move->value->number < search.value->number;
  if (!search.to_the_end && search.scale.is_loss(*move->value) && is_worse)
    return tr("The search sees that {move} loses. Another move does better.",
              "move"_a = say(guess));
  return sentences({tr("{move} is worth {value}.", "move"_a = say(guess),
                       "value"_a = value_text(*move->value, search.scale)),
                    is_worse
                        ? tr("Another move is worth more.")
                        : tr("A move that is tried earlier is as good, and the first one stays.")});
}

}  // namespace

std::string ask_for_ai_move(std::string_view ai, Side mover, const Voice& say) {
  return tr("Where does {ai} play for {side}?", "ai"_a = ai, "side"_a = say(mover));
}

Statement move_idea(const Subject& subject) {
  const auto* rung = subject.decision.last<ai::step::RungTried>();
  if (rung != nullptr && rung->fired())
    return {
        tr("{rung} decides here.", "rung"_a = capitalized(rung_title(rung->rung, rung->ladder)))};
  const ai::Branch branch = subject.decision.branch;
  return {sentences({tr("Its branch is \"{branch}\".", "branch"_a = in_words(branch)),
                     std::string(meaning_of(branch))})};
}

Statement reveal_move(const Subject& subject) {
  Statement statement = summarize(subject);
  std::vector<Point> others = subject.decision.choices;
  std::erase(others, *subject.decision.move);
  if (!others.empty()) {
    statement.text = sentences({statement.text, tr("The coin could also give {points}.",
                                                   "points"_a = a_few(subject.say, others))});
    statement.highlight.add(others, Tone::Chosen);
  }
  return statement;
}

Statement describe_wrong_move(const Subject& subject, Point guess) {
  const ai::Decision& decision = subject.decision;
  const ai::CellScore* cell = decision.cell(guess);
  const auto* highest = decision.last<ai::step::HighestTaken>();
  Statement statement{tr("It does not play {move}.", "move"_a = subject.say(guess))};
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
  return tr("Which branch does {ai} take for {side}?", "ai"_a = ai, "side"_a = say(mover));
}

Statement branch_idea(std::span<const ai::Branch> order) {
  std::vector<std::string> names;
  for (const ai::Branch branch : order) names.push_back(in_words(branch));
  return {tr("Work out its move first. Then take the first branch that applies: {branches}.",
             "branches"_a = joined(names, msg("between the items of a list", ", ").text()))};
}

Statement reveal_branch(const Subject& subject) {
  Statement statement = summarize(subject);
  statement.text =
      sentences({tr("The branch is \"{branch}\".", "branch"_a = in_words(subject.decision.branch)),
                 statement.text});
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
                            ? Statement{tr("Another branch applies before that one is tried.")}
                            : describe_steps(subject)[test - steps.begin()];
  statement.text =
      sentences({tr("It is not \"{branch}\".", "branch"_a = in_words(guess)), statement.text});
  return statement;
}

}  // namespace stonelens::explain
