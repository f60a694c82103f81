#include "explain/why_not.hpp"

#include <fmt/core.h>

#include "ai/ladder.hpp"
#include "base/text.hpp"
#include "explain/decision_words.hpp"
#include "explain/engine_words.hpp"
#include "explain/minimax_words.hpp"
#include "explain/perfect_words.hpp"
#include "explain/rung_words.hpp"

namespace stonelens::explain {
namespace {

std::string rung_verdict(const Subject& subject, const ai::step::RungTried& fired, Point asked,
                         Point chosen) {
  const Voice& say = subject.say;
  if (std::ranges::count(fired.moves, asked) > 0) {
    return fmt::format("Only the coin decided: {} offers both {} and {}.",
                       rung_title(fired.rung, fired.ladder), say(asked), say(chosen));
  }
  const std::string first =
      fmt::format("{} came first and plays {}.", capitalized(rung_title(fired.rung, fired.ladder)),
                  say(chosen));
  if (const auto later = ai::rung_that_plays(fired.ladder, subject.position, asked)) {
    return fmt::format("{} The ladder would reach {} only at {}.", first, say(asked),
                       rung_title(*later, fired.ladder));
  }
  return fmt::format("{} No rung picks {} here.", first, say(asked));
}

std::string score_verdict(const Subject& subject, const ai::CellScore& asked,
                          const ai::CellScore& chosen) {
  const std::string here = subject.say(asked.point());
  const std::string there = subject.say(chosen.point());
  if (const auto foul = asked.foul()) {
    return fmt::format("{} is forbidden ({}), so its total of {} does not count. {} has {}.", here,
                       with_article(in_words(*foul)), asked.total(), there, chosen.total());
  }
  if (asked.total() < chosen.total()) {
    return fmt::format("{} totals {}, which is {} less than the {} of {}.", here, asked.total(),
                       chosen.total() - asked.total(), chosen.total(), there);
  }
  const auto* highest = subject.decision.last<ai::step::HighestTaken>();
  const bool leftmost = highest != nullptr && highest->tie_break == ai::TieBreak::Leftmost;
  return fmt::format(
      "{} ties with {} at {}. Ties go to {}the leftmost column, then the topmost row.", here, there,
      asked.total(), leftmost ? "" : "the point nearest the center, then ");
}

void add_terms(std::vector<ComparedTerm>& terms, const std::vector<ArithmeticRow>& rows,
               Summand ComparedTerm::* column) {
  for (const ArithmeticRow& row : rows) {
    for (const ai::Role role : {ai::Role::Attack, ai::Role::Defense}) {
      auto term = std::ranges::find_if(terms, [&](const ComparedTerm& known) {
        return known.role == role && known.where == row.where;
      });
      if (term == terms.end()) term = terms.insert(term, {role, row.where});
      (*term).*column = role == ai::Role::Attack ? row.attack : row.defense;
    }
  }
}

}  // namespace

WhyNot why_not(const Subject& subject, Point point) {
  const ai::CellScore* asked = subject.decision.cell(point);
  const ai::CellScore* chosen = subject.played();
  WhyNot answer;
  answer.verdict.highlight.points.push_back({point, Tone::Neutral});
  if (asked == nullptr) {
    answer.verdict.text = fmt::format("{} is already taken.", subject.say(point));
    return answer;
  }
  if (chosen == nullptr) return {summarize(subject)};
  answer.verdict.highlight.points.push_back({chosen->point(), Tone::Chosen});
  if (asked == chosen) {
    answer.verdict.text = fmt::format("{} is the move that it plays.", subject.say(point));
  } else if (subject.decision.last<ai::step::NoRungApplied>() != nullptr) {
    answer.verdict.text = describe_no_rung(subject).text;
  } else if (subject.decision.last<ai::step::TreeSearched>() != nullptr && !asked->foul()) {
    answer.verdict.text = minimax_verdict(subject, point);
  } else if (const auto* rung = subject.decision.last<ai::step::RungTried>()) {
    answer.verdict.text = rung_verdict(subject, *rung, point, chosen->point());
  } else {
    const auto* solved = subject.decision.last<ai::step::GameSolved>();
    if (subject.decision.second_look && !asked->foul()) {
      const Statement verdict = engine_verdict(subject, point);
      answer.verdict.text = verdict.text;
      answer.verdict.highlight.add(verdict.highlight);
    } else if (solved != nullptr && !asked->foul()) {
      answer.verdict.text = perfect_verdict(subject, solved->play, point);
    } else {
      answer.verdict.text = score_verdict(subject, *asked, *chosen);
    }
    add_terms(answer.terms, arithmetic(subject, *asked), &ComparedTerm::asked);
    add_terms(answer.terms, arithmetic(subject, *chosen), &ComparedTerm::chosen);
    std::erase_if(answer.terms, [](const ComparedTerm& term) {
      return term.asked.value == 0 && term.chosen.value == 0;
    });
    std::ranges::stable_sort(answer.terms, {}, &ComparedTerm::role);
  }
  return answer;
}

}  // namespace stonelens::explain
