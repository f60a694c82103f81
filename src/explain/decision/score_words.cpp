#include "explain/decision/score_words.hpp"

#include <fmt/core.h>

#include "explain/decision/branch_words.hpp"
#include "explain/decision/effects.hpp"
#include "explain/decision/terms.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;
using ai::Role;

std::string foul_in_words(const ai::CellScore& cell) {
  const auto foul = cell.foul();
  return foul ? with_article(in_words(*foul)) : "legal";
}

Statement special_test(const Subject& subject, const ai::step::BranchTried& test,
                       const ai::CellScore& played) {
  if (!test.rival && !test.fired) return {"Special? No: no foul plays a part."};
  if (!test.rival)
    return {fmt::format("Special? Yes: it {}.", effect_in_words(subject, played, Role::Attack)),
            light_cell(played, Heat::Attack)};
  const ai::CellScore& rival = *subject.decision.cell(*test.rival);
  Statement statement{
      fmt::format("Special? {}: forbidden {} has {}, {} {}.", test.fired ? "Yes" : "No",
                  subject.say(rival.point()), rival.total(),
                  test.fired ? "more than" : "no more than", played.total()),
      light_cell(rival)};
  statement.highlight.points.push_back({rival.point(), Tone::Foul});
  return statement;
}

std::string attack_test(const ai::step::BranchTried& test, const ai::CellScore& played) {
  if (test.fired) {
    return fmt::format("Attack? Yes: attack {} reaches {} and is not below defense {}.",
                       played.attack(), test.threshold, played.defense());
  }
  if (played.attack() < test.threshold)
    return fmt::format("Attack? No: attack {} is below {}.", played.attack(), test.threshold);
  return fmt::format("Attack? No: attack {} is below defense {}.", played.attack(),
                     played.defense());
}

}  // namespace

Statement describe_scored(const Subject& subject, const ai::step::CellsScored& scored) {
  const ai::CellScore& best = *subject.decision.cell(scored.best);
  const bool attack = scored.role == Role::Attack;
  const Heat heat = attack ? Heat::Attack : Heat::Defense;
  const int value = best.sum(scored.role);
  Statement statement{
      fmt::format("Score {}: {}.", attack ? "attack" : "defense",
                  value == 0 ? "0 everywhere"
                             : fmt::format("{} leads with {}", subject.say(scored.best), value)),
      light_cell(best, heat)};
  statement.highlight.heat = heat;
  return statement;
}

Statement describe_dropped(const Subject& subject, const ai::step::FoulsDropped& dropped) {
  Statement statement{
      dropped.points.empty()
          ? fmt::format("Drop forbidden points: {} has none.", subject.say(subject.mover()))
          : fmt::format("Drop forbidden points: {}.", a_few(subject.say, dropped.points))};
  statement.highlight.add(dropped.points, Tone::Foul);
  return statement;
}

Statement describe_highest(const Subject& subject, const ai::step::HighestTaken& highest) {
  const Point winner = highest.tied.front();
  Statement statement{fmt::format("Take the highest total: {}, on {}.",
                                  subject.decision.cell(winner)->total(),
                                  a_few(subject.say, highest.tied))};
  if (highest.tied.size() > 1) {
    statement.text += highest.tie_break == ai::TieBreak::Leftmost ? " Ties go left, then up."
                                                                  : " Ties go toward the center.";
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
      statement = {attack_test(test, played), light_cell(played, Heat::Attack)};
      break;
    case Branch::Defend:
      statement = {
          fmt::format("Defend? {}: defense {} {} {}.", test.fired ? "Yes" : "No", played.defense(),
                      test.fired ? "reaches" : "is below", test.threshold),
          light_cell(played, Heat::Defense)};
      break;
    case Branch::Other: statement = {"Other: a quiet, building move.", light_cell(played)}; break;
  }
  statement.highlight.points.push_back({played.point(), Tone::Chosen});
  return statement;
}

std::string in_words(ai::TieBreak tie_break) {
  return fmt::format(
      "{}the leftmost column, then the topmost row",
      tie_break == ai::TieBreak::Leftmost ? "" : "the point nearest the center, then ");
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
  const std::string move = say(played.point());
  Statement statement;
  if (const auto* block = forbidden_block(subject)) {
    statement.text = fmt::format(
        "The only block of White's four, {}, is forbidden ({}), so Black plays {} and cannot stop "
        "the five.",
        say(block->point()), foul_in_words(*block), move);
    statement.highlight = light_cell(*block, Heat::Defense);
    statement.highlight.points.push_back({block->point(), Tone::Foul});
    return statement;
  }
  const Branch branch = subject.decision.branch;
  const std::string does = effect_in_words(subject, played, role_of(subject));
  const auto* test = subject.decision.last<ai::step::BranchTried>();
  statement.highlight = light_effect(subject, played, role_of(subject));
  if (branch == Branch::First) {
    statement.text = summarize_first_move(subject);
  } else if (branch == Branch::Special && test != nullptr && test->rival) {
    statement.text =
        fmt::format("{} scores higher but is forbidden ({}), so Black plays {}{}.",
                    say(*test->rival), foul_in_words(*subject.decision.cell(*test->rival)), move,
                    does.empty() ? "" : ", which " + does);
    statement.highlight.points.push_back({*test->rival, Tone::Foul});
  } else if (does.empty()) {
    statement.text = fmt::format("{} is played because no {} scores more.", move, say.place());
  } else {
    statement.text = fmt::format("{}{}{}.", move,
                                 branch == Branch::Other ? " is a quiet move that " : " ", does);
  }
  if (say.dialect() != Dialect::Stones) statement.text.insert(0, "Cell ");
  return statement;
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
  return fmt::format(
      "{} ties with {} at {}. Ties go to {}.", here, there, asked.total(),
      in_words(highest != nullptr ? highest->tie_break : ai::TieBreak::NearestCenter));
}

}  // namespace stonelens::explain
