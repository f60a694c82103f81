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

Statement prefaced(const std::string& sentence, const Statement& rest) {
  return {sentences({sentence, rest.text}), rest.highlight, rest.tone};
}

std::string passed_by_ladder(const Subject& subject, const ai::step::RungTried& fired,
                             Point guess) {
  const std::string name = subject.say(guess);
  const auto rung = ai::rung_that_plays(fired.ladder, subject.position, guess);
  if (!rung) return tr("No rung picks {move} here. Go down the rungs one by one.", "move"_a = name);
  return tr("{rung} would play {move}, but the ladder finds a move before it gets there.",
            "rung"_a = capitalized(rung_title(*rung, fired.ladder)), "move"_a = name);
}

std::string passed_by_score(const Subject& subject, ai::TieBreak ties, const ai::CellScore& cell) {
  return filled(cell.total() < subject.played()->total()
                    ? msg("{move} scores {sum}. Another {place} scores more.")
                    : msg("{move} scores {sum}. Nothing scores more, but ties go to {order}."),
                "move"_a = subject.say(cell.point()), "sum"_a = sum_in_words(cell),
                "place"_a = subject.say.place(), "order"_a = in_words(ties));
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

std::string worth_of(const ai::SearchTrace& trace, ai::NodeIndex node) {
  const ai::SearchNode& found = trace.nodes[node];
  return value_text({found.value, found.bound}, trace.result.scale);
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
  const Highlight lit = light_point(guess, Tone::Neutral);
  if (const auto* rung = decision.last<ai::step::RungTried>())
    return {passed_by_ladder(subject, *rung, guess), lit};
  if (const auto* solved = decision.last<ai::step::GameSolved>())
    return {passed_by_solver(subject, solved->play, guess), lit};
  if (const auto* searched = decision.last<ai::step::TreeSearched>())
    return {passed_by_search(searched->search, guess, subject.say), lit};
  const auto* highest = decision.last<ai::step::HighestTaken>();
  if (highest != nullptr && cell != nullptr)
    return {passed_by_score(subject, highest->tie_break, *cell), light_cell(*cell) + lit};
  return {tr("It does not play {move}.", "move"_a = subject.say(guess)), lit};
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
  const std::string branch = in_words(subject.decision.branch);
  return prefaced(tr("The branch is \"{branch}\".", "branch"_a = branch), summarize(subject));
}

Statement describe_wrong_branch(const Subject& subject, ai::Branch guess) {
  const std::vector<ai::Step>& steps = subject.decision.steps;
  const auto test = std::ranges::find_if(steps, [&](const ai::Step& step) {
    const auto verdict = ai::verdict_of(step);
    return verdict && verdict->branch == guess;
  });
  return prefaced(tr("It is not \"{branch}\".", "branch"_a = in_words(guess)),
                  test == steps.end()
                      ? Statement{tr("Another branch applies before that one is tried.")}
                      : describe_steps(subject)[test - steps.begin()]);
}

std::string ask_for_cutoff(Side mover, const Voice& say) {
  return tr("Under which move of {side} does alphabeta make its first cut-off, at any depth?",
            "side"_a = say(mover));
}

Statement cutoff_idea(const ai::SearchTrace& trace, const Voice& say) {
  const ai::NodeIndex first = trace.nodes[ai::kRootNode].first_child;
  return {
      tr("It starts with {move}. Once either side has a move to compare with, one reply is "
         "enough to drop a later move that is no better. A cut-off needs a reply left to skip.",
         "move"_a = say(trace.nodes[first].move))};
}

Statement describe_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, const Voice& say) {
  const ai::EventIndex event = trace.next_cutoff(0).value_or(0);
  if (const ai::NodeIndex node = trace.events[event].node; trace.nodes[node].ply > 1) {
    return prefaced(
        tr("It comes under {move}, in the line {line}.", "move"_a = say(trace.nodes[cut].move),
           "line"_a = line_in_words(trace.line_to(node), say)),
        describe_event(trace, event, say));
  }
  const ai::SearchNode& move = trace.nodes[cut];
  ai::NodeIndex reply = move.first_child;
  std::vector<Point> unread;
  for (const ai::NodeIndex child : move.children()) {
    if (trace.nodes[child].fate == ai::NodeFate::Pruned) {
      unread.push_back(trace.nodes[child].move);
    } else {
      reply = child;
    }
  }
  const int alpha = trace.events[move.entered].alpha;
  return {
      trn("{side} is already sure of {alpha} when it tries {move}. The reply {reply} shows that "
          "{move} is worth at most {value}, which is no better, so {unread} is never read.",
          "{side} is already sure of {alpha} when it tries {move}. The reply {reply} shows that "
          "{move} is worth at most {value}, which is no better, so {unread} are never read.",
          std::ssize(unread), "side"_a = say(trace.root.turn),
          "alpha"_a = value_text({alpha}, trace.result.scale), "move"_a = say(move.move),
          "reply"_a = say(trace.nodes[reply].move),
          "value"_a = value_text({move.value}, trace.result.scale),
          "unread"_a = a_few(say, unread)),
      light_line(trace.line_to(reply)) + light_points(unread, Tone::Neutral)};
}

Statement describe_wrong_cut(const ai::SearchTrace& trace, ai::NodeIndex cut, Point guess,
                             const Voice& say) {
  const auto moves = trace.nodes[ai::kRootNode].children();
  const auto found =
      std::ranges::find(moves, guess, [&](ai::NodeIndex node) { return trace.nodes[node].move; });
  Message message = msg("Every node under {move} is read. It is worth {value}.");
  if (found == moves.end()) {
    message = msg("The search never tries {move}, as no stone is next to it.");
  } else if (*found > cut) {
    message = msg("There is a cut-off before the search gets to {move}.");
  }
  return {filled(message, "move"_a = say(guess),
                 "value"_a = found == moves.end() ? "" : worth_of(trace, *found)),
          {.points = {{guess, Tone::Neutral}}}};
}

}  // namespace stonelens::explain
