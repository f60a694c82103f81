#include "explain/decision/blind_spots.hpp"

#include "explain/decision/decision_words.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/decision/menace_words.hpp"
#include "explain/decision/minimax_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::CellScore;
using ai::Role;

/// The cell's term for a run of four with so many open ends, or null.
const ai::Term* run_of_four(const CellScore& cell, Role role, int open_ends) {
  for (const ai::Term& term : cell.terms()) {
    const auto* run = std::get_if<ai::cause::Run>(&term.cause);
    if (run != nullptr && term.role == role && run->open_ends == open_ends &&
        term.span->length == kFive - 1)
      return &term;
  }
  return nullptr;
}

/// Empty unless a blocked four drew the move away from an open one.
std::optional<std::string> blocked_four(const Subject& subject, const CellScore& missed) {
  if (run_of_four(missed, Role::Defense, 2) == nullptr) return std::nullopt;
  for (const Role role : {Role::Attack, Role::Defense}) {
    const ai::Term* blocked = run_of_four(*subject.played(), role, 1);
    if (blocked == nullptr) continue;
    return about(
        subject,
        role == Role::Attack
            ? msg("It values a blocked four as an open one: {move} got {value} for making a "
                  "blocked four, while {other} threatened a straight four on {missed}.")
            : msg("It values a blocked four as an open one: {move} got {value} for stopping "
                  "a blocked four, while {other} threatened a straight four on {missed}."),
        "value"_a = blocked->value, "missed"_a = subject.say(missed.point()));
  }
  return std::nullopt;
}

/// `missed` is the point where the winner struck, as the loser saw it, and `truth` as it was.
std::string oversight(const Subject& subject, const CellScore& missed, const Prospect& truth) {
  const Voice& say = subject.say;
  const std::string point = say(missed.point());
  for (const ai::Term& term : missed.terms()) {
    if (term.role != Role::Defense || !std::holds_alternative<ai::cause::Run>(term.cause)) continue;
    const Shape& shape = truth.shapes[static_cast<std::size_t>(term.span->direction)];
    const auto stones = subject.position.board.find(stone_of(subject.other()), shape.span);
    const bool has_gap = std::ssize(stones) >= term.span->length;
    if (shape.kind < ShapeKind::BrokenThree || !has_gap) continue;
    return about(subject,
                 msg("It cannot see a shape with a gap: {missed} gives {other} {shape} with "
                     "{stones}, and it scored that line {value}."),
                 "missed"_a = point, "shape"_a = say.indefinite(shape.kind),
                 "stones"_a = say(stones), "value"_a = term.value);
  }
  const auto threat = truth.threat();
  Message message =
      msg("It looks one move ahead, so it missed the attack that starts with {other}'s {missed}, "
          "{shape}.");
  if (!threat) {
    message = msg(
        "It looks one move ahead, so it missed the attack that starts with {other}'s {missed}.");
  } else if (truth.fork() && missed.find<ai::cause::Fork>(Role::Defense) == nullptr) {
    message = msg(
        "It cannot see a fork: {other}'s {missed} makes {shape}, and it only adds up the lines.");
  } else if (threat >= ThreatKind::DoubleThree) {
    message = msg("It looks one move ahead, and left {other}'s {missed}, which makes {shape}.");
  }
  return about(subject, message, "missed"_a = point,
               "shape"_a = threat ? say.indefinite(*threat) : "");
}

}  // namespace

std::string blind_spot(const Subject& subject, const Move& reply) {
  const CellScore* played = subject.played();
  const CellScore* missed = reply.point ? subject.decision.cell(*reply.point) : nullptr;
  if (played == nullptr || missed == nullptr) return tr("It had no legal point, and had to pass.");
  if (subject.decision.last<ai::step::GameSolved>() != nullptr) return summarize(subject).text;
  if (subject.decision.last<ai::step::NoRungApplied>() != nullptr) return summarize(subject).text;
  if (counts_beads(subject.decision)) return menace_blind_spot(subject);
  if (subject.decision.last<ai::step::ChanceTaken>() != nullptr) return summarize(subject).text;
  if (subject.decision.last<ai::step::TreeSearched>() != nullptr)
    return minimax_blind_spot(subject);
  if (counts_rounds(subject.decision)) return mcts_blind_spot(subject, reply);
  const Prospect truth = prospect_at(subject.position.with(played->point(), subject.mover()),
                                     missed->point(), subject.other());
  if (const auto* rung = subject.decision.last<ai::step::RungTried>()) {
    const Message what =
        truth.fork() ? msg("{rung} played {move}, and {other} answered {missed} with a fork.")
                     : msg("{rung} played {move}, and {other} answered {missed}.");
    return sentences({about(subject, what, "missed"_a = subject.say(reply),
                            "rung"_a = capitalized(rung_title(rung->rung, rung->ladder))),
                      is_built_in_ladder(rung->ladder) ? tr("No rung looked that far ahead.")
                                                       : tr("No earlier rung prevented that.")});
  }
  const auto foul = missed->foul();
  const Message comparison =
      foul ? msg("It played {move}; {missed} is forbidden to it ({foul}).")
           : msg("It played {move} for a total of {total}, against {missed_total} for {missed}.");
  return sentences({blocked_four(subject, *missed).value_or(oversight(subject, *missed, truth)),
                    about(subject, comparison, "missed"_a = subject.say(reply),
                          "foul"_a = foul ? indefinite(*foul) : "", "total"_a = played->total(),
                          "missed_total"_a = missed->total())});
}

std::string lost_from_the_start(Side loser, const Voice& say) {
  return tr("{side} was lost before its first move, so no AI could do better.",
            "side"_a = say(loser));
}

}  // namespace stonelens::explain
