#include "explain/decision/why_not.hpp"

#include "explain/decision/bot_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/engine_words.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/decision/menace_words.hpp"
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
  const ai::Decision& decision = subject.decision;
  const ai::CellScore* asked = decision.cell(point);
  const ai::CellScore* chosen = subject.played();
  Highlight lit = light_point(point, Tone::Neutral);
  const std::string name = subject.say(point);
  if (asked == nullptr) return {{tr("{point} is already taken.", "point"_a = name), lit}};
  if (chosen == nullptr) return {summarize(subject)};
  lit.points.push_back({chosen->point(), Tone::Chosen});
  if (asked == chosen) return {{tr("{point} is the move that it plays.", "point"_a = name), lit}};
  if (decision.last<ai::step::ChanceTaken>() != nullptr && !asked->foul())
    return {{tr("Only the coin decided: {point} had the same chance.", "point"_a = name), lit}};
  if (counts_beads(decision)) return {{menace_verdict(subject, point), lit}};
  if (decision.last<ai::step::NoRungApplied>() != nullptr)
    return {{describe_no_rung(subject).text, lit}};
  if (decision.last<ai::step::TreeSearched>() != nullptr && !asked->foul())
    return {{minimax_verdict(subject, point), lit}};
  if (counts_rounds(decision) && !asked->foul()) return {{mcts_verdict(subject, point), lit}};
  if (const auto* rung = decision.last<ai::step::RungTried>())
    return {{rung_verdict(subject, *rung, point, chosen->point()), lit}};

  Statement verdict{decision.last<ai::step::Reported>() != nullptr && !asked->foul()
                        ? bot_verdict(subject, point)
                        : score_verdict(subject, *asked, *chosen)};
  const auto* solved = decision.last<ai::step::GameSolved>();
  if (decision.second_look && !asked->foul()) {
    verdict = engine_verdict(subject, point);
  } else if (solved != nullptr && !asked->foul()) {
    verdict.text = perfect_verdict(subject, solved->play, point);
  }
  std::vector<ComparedTerm> terms;
  add_terms(terms, arithmetic(subject, *asked), &ComparedTerm::asked);
  add_terms(terms, arithmetic(subject, *chosen), &ComparedTerm::chosen);
  std::erase_if(terms, [](const auto& it) { return it.asked.value == 0 && it.chosen.value == 0; });
  std::ranges::stable_sort(terms, {}, &ComparedTerm::role);
  return {{verdict.text, lit + verdict.highlight}, terms};
}

}  // namespace stonelens::explain
