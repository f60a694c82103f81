#include "explain/decision/why_not.hpp"

#include "explain/decision/decision_words.hpp"
#include "explain/decision/engine_words.hpp"
#include "explain/decision/minimax_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/decision/score_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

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
    answer.verdict.text = tr("{point} is already taken.", "point"_a = subject.say(point));
    return answer;
  }
  if (chosen == nullptr) return {summarize(subject)};
  answer.verdict.highlight.points.push_back({chosen->point(), Tone::Chosen});
  if (asked == chosen) {
    answer.verdict.text = tr("{point} is the move that it plays.", "point"_a = subject.say(point));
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
