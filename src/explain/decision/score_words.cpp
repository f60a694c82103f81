#include "explain/decision/score_words.hpp"

#include "explain/decision/branch_words.hpp"
#include "explain/decision/effects.hpp"
#include "explain/decision/terms.hpp"
#include "explain/wording.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;
using ai::Role;

Statement special_test(const Subject& subject, const ai::step::BranchTried& test,
                       const ai::CellScore& played) {
  if (!test.rival && !test.fired) return {tr("Special? No: no foul plays a part.")};
  if (!test.rival) {
    return {tr("Special? Yes: {sentence}",
               "sentence"_a = effect_in_words(subject, played, Role::Attack)),
            light_cell(played, Heat::Attack)};
  }
  const ai::CellScore& rival = *subject.decision.cell(*test.rival);
  return {
      filled(test.fired ? msg("Special? Yes: forbidden {point} has {total}, more than {best}.")
                        : msg("Special? No: forbidden {point} has {total}, no more than {best}."),
             "point"_a = subject.say(rival.point()), "total"_a = rival.total(),
             "best"_a = played.total()),
      light_cell(rival) + light_point(rival.point(), Tone::Foul)};
}

Statement threshold_test(const ai::step::BranchTried& test, const ai::CellScore& played) {
  Message message = msg("Attack? No: attack {attack} is below defense {defense}.");
  if (test.branch == Branch::Defend) {
    message = test.fired ? msg("Defend? Yes: defense {defense} reaches {threshold}.")
                         : msg("Defend? No: defense {defense} is below {threshold}.");
  } else if (test.fired) {
    message =
        msg("Attack? Yes: attack {attack} reaches {threshold} and is not below defense {defense}.");
  } else if (played.attack() < test.threshold) {
    message = msg("Attack? No: attack {attack} is below {threshold}.");
  }
  return {filled(message, "attack"_a = played.attack(), "defense"_a = played.defense(),
                 "threshold"_a = test.threshold),
          light_cell(played, test.branch == Branch::Attack ? Heat::Attack : Heat::Defense)};
}

}  // namespace

Statement describe_scored(const Subject& subject, const ai::step::CellsScored& scored) {
  const ai::CellScore& best = *subject.decision.cell(scored.best);
  const bool attack = scored.role == Role::Attack;
  const Heat heat = attack ? Heat::Attack : Heat::Defense;
  const int value = best.sum(scored.role);
  Message message = attack ? msg("Score attack: {point} leads with {value}.")
                           : msg("Score defense: {point} leads with {value}.");
  if (value == 0)
    message = attack ? msg("Score attack: 0 everywhere.") : msg("Score defense: 0 everywhere.");
  return {filled(message, "point"_a = subject.say(scored.best), "value"_a = value),
          Highlight{.heat = heat} + light_cell(best, heat)};
}

Statement describe_dropped(const Subject& subject, const ai::step::FoulsDropped& dropped) {
  if (dropped.points.empty())
    return {about(subject, msg("Drop forbidden points: {mover} has none."))};
  return {tr("Drop forbidden points: {points}.", "points"_a = a_few(subject.say, dropped.points)),
          light_points(dropped.points, Tone::Foul)};
}

Statement describe_highest(const Subject& subject, const ai::step::HighestTaken& highest) {
  const Point winner = highest.tied.front();
  Statement statement{tr("Take the highest total: {total}, on {points}.",
                         "total"_a = subject.decision.cell(winner)->total(),
                         "points"_a = a_few(subject.say, highest.tied))};
  if (highest.tied.size() > 1) {
    statement.text = sentences({statement.text, highest.tie_break == ai::TieBreak::Leftmost
                                                    ? tr("Ties go left, then up.")
                                                    : tr("Ties go toward the center.")});
    statement.highlight.add(highest.tied, Tone::Neutral);
  }
  statement.highlight.points.push_back({winner, Tone::Chosen});
  statement.highlight.heat = Heat::Total;
  return statement;
}

Statement describe_score_test(const Subject& subject, const ai::step::BranchTried& test) {
  const ai::CellScore& played = *subject.played();
  Statement statement;
  switch (test.branch) {
    case Branch::First: statement.text = first_move_test(test.fired); break;
    case Branch::Special: statement = special_test(subject, test, played); break;
    case Branch::Attack:
    case Branch::Defend: statement = threshold_test(test, played); break;
    case Branch::Other:
      statement = {tr("Other: a quiet, building move."), light_cell(played)};
      break;
  }
  statement.highlight.points.push_back({played.point(), Tone::Chosen});
  return statement;
}

std::string in_words(ai::TieBreak tie_break) {
  return tie_break == ai::TieBreak::Leftmost
             ? tr("the leftmost column, then the topmost row")
             : tr("the point nearest the center, then the leftmost column, then the topmost row");
}

const ai::CellScore* forbidden_block(const Subject& subject) {
  if (completes_a_line(subject.position, *subject.decision.move, subject.mover())) return nullptr;
  for (const ai::CellScore& cell : subject.decision.cells) {
    if (cell.foul() && completes_a_line(subject.position, cell.point(), subject.other()))
      return &cell;
  }
  return nullptr;
}

Statement summarize_scores(const Subject& subject) {
  const ai::CellScore& played = *subject.played();
  const Voice& say = subject.say;
  if (const auto* block = forbidden_block(subject)) {
    return {about(subject,
                  msg("The only block of White's four, {block}, is forbidden ({foul}), so Black "
                      "plays {move} and cannot stop the five."),
                  "block"_a = say(block->point()), "foul"_a = indefinite(*block->foul())),
            light_cell(*block, Heat::Defense) + light_point(block->point(), Tone::Foul)};
  }
  const Branch branch = subject.decision.branch;
  const Highlight lit = light_effect(subject, played, role_of(subject));
  if (branch == Branch::First) return {summarize_first_move(subject), lit};
  const std::string effect = effect_in_words(subject, played, role_of(subject),
                                             branch == Branch::Other ? Aside::Quiet : Aside::None);
  const auto* test = subject.decision.last<ai::step::BranchTried>();
  if (branch == Branch::Special && test != nullptr && test->rival) {
    const Message barred =
        effect.empty()
            ? msg("{rival} scores higher but is forbidden ({foul}), so Black plays {move}.")
            : msg("{rival} scores higher but is forbidden ({foul}).");
    const FoulKind foul = *subject.decision.cell(*test->rival)->foul();
    return {sentences({effect, about(subject, barred, "rival"_a = say(*test->rival),
                                     "foul"_a = indefinite(foul))}),
            lit + light_point(*test->rival, Tone::Foul)};
  }
  if (!effect.empty()) return {effect, lit};
  return {tr("{move} is played because no {place} scores more.",
             "move"_a = say.leading(played.point()), "place"_a = say.place()),
          lit};
}

std::string score_verdict(const Subject& subject, const ai::CellScore& asked,
                          const ai::CellScore& chosen) {
  const auto foul = asked.foul();
  const auto* highest = subject.decision.last<ai::step::HighestTaken>();
  Message message = msg("{asked} ties with {chosen} at {total}. Ties go to {order}.");
  if (foul) {
    message =
        msg("{asked} is forbidden ({foul}), so its total of {total} does not count. {chosen} has "
            "{best}.");
  } else if (asked.total() < chosen.total()) {
    message = msg("{asked} totals {total}, which is {gap} less than the {best} of {chosen}.");
  }
  return filled(
      message, "asked"_a = subject.say(asked.point()), "chosen"_a = subject.say(chosen.point()),
      "total"_a = asked.total(), "best"_a = chosen.total(),
      "gap"_a = chosen.total() - asked.total(), "foul"_a = foul ? indefinite(*foul) : "",
      "order"_a = in_words(highest != nullptr ? highest->tie_break : ai::TieBreak::NearestCenter));
}

}  // namespace stonelens::explain
