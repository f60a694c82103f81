#include "explain/decision/blind_spots.hpp"

#include "explain/decision/decision_words.hpp"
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

/// The point where the winner struck, as the loser saw it and as it was.
class Oversight {
 public:
  Oversight(const Subject& subject, const CellScore& played, const CellScore& missed)
      : subject_(subject),
        say_(subject.say),
        played_(played),
        missed_(missed),
        truth_(prospect_at(subject.position.with(played.point(), subject.mover()), missed.point(),
                           subject.other())) {}

  std::string in_rungs(const ai::step::RungTried& fired) const {
    return sentences(
        {about(truth_.fork()
                   ? msg("{rung} played {played}, and {other} answered {missed} with a fork.")
                   : msg("{rung} played {played}, and {other} answered {missed}."),
               "rung"_a = capitalized(rung_title(fired.rung, fired.ladder))),
         is_built_in_ladder(fired.ladder) ? tr("No rung looked that far ahead.")
                                          : tr("No earlier rung prevented that.")});
  }

  std::string in_scores() const {
    return sentences({blocked_four().value_or(broken_shape().value_or(too_deep())), comparison()});
  }

 private:
  template <class... Arguments>
  std::string about(Message message, const Arguments&... more) const {
    return filled(message, "played"_a = say_(played_.point()), "missed"_a = say_(missed_.point()),
                  "other"_a = say_(subject_.other()), more...);
  }

  std::optional<std::string> blocked_four() const {
    if (run_of_four(missed_, Role::Defense, 2) == nullptr) return std::nullopt;
    for (const Role role : {Role::Attack, Role::Defense}) {
      if (const ai::Term* blocked = run_of_four(played_, role, 1)) {
        return about(
            role == Role::Attack
                ? msg("It values a blocked four as an open one: {played} got {value} for making a "
                      "blocked four, while {other} threatened a straight four on {missed}.")
                : msg("It values a blocked four as an open one: {played} got {value} for stopping "
                      "a blocked four, while {other} threatened a straight four on {missed}."),
            "value"_a = blocked->value);
      }
    }
    return std::nullopt;
  }

  std::optional<std::string> broken_shape() const {
    for (const ai::Term& term : missed_.terms()) {
      if (term.role != Role::Defense || !std::holds_alternative<ai::cause::Run>(term.cause))
        continue;
      const Shape& shape = truth_.shapes[static_cast<std::size_t>(term.span->direction)];
      const auto stones = subject_.position.board.find(stone_of(subject_.other()), shape.span);
      const bool has_gap = std::ssize(stones) >= term.span->length;
      if (shape.kind < ShapeKind::BrokenThree || !has_gap) continue;
      return about(msg("It cannot see a shape with a gap: {missed} gives {other} {shape} with "
                       "{stones}, and it scored that line {value}."),
                   "shape"_a = say_.indefinite(shape.kind), "stones"_a = say_(stones),
                   "value"_a = term.value);
    }
    return std::nullopt;
  }

  std::string too_deep() const {
    const auto threat = truth_.threat();
    if (!threat)
      return about(msg(
          "It looks one move ahead, so it missed the attack that starts with {other}'s {missed}."));
    Message message =
        msg("It looks one move ahead, so it missed the attack that starts with {other}'s {missed}, "
            "{shape}.");
    if (truth_.fork() && missed_.find<ai::cause::Fork>(Role::Defense) == nullptr) {
      message = msg(
          "It cannot see a fork: {other}'s {missed} makes {shape}, and it only adds up the lines.");
    } else if (threat >= ThreatKind::DoubleThree) {
      message = msg("It looks one move ahead, and left {other}'s {missed}, which makes {shape}.");
    }
    return about(message, "shape"_a = say_.indefinite(*threat));
  }

  std::string comparison() const {
    if (const auto foul = missed_.foul()) {
      return about(msg("It played {played}; {missed} is forbidden to it ({foul})."),
                   "foul"_a = indefinite(*foul));
    }
    return about(
        msg("It played {played} for a total of {total}, against {missed_total} for {missed}."),
        "total"_a = played_.total(), "missed_total"_a = missed_.total());
  }

  const Subject& subject_;
  const Voice& say_;
  const CellScore& played_;
  const CellScore& missed_;
  Prospect truth_;
};

}  // namespace

std::string blind_spot(const Subject& subject, const Move& reply) {
  const CellScore* played = subject.played();
  const CellScore* missed = reply.point ? subject.decision.cell(*reply.point) : nullptr;
  if (played == nullptr || missed == nullptr) return tr("It had no legal point, and had to pass.");
  if (subject.decision.last<ai::step::GameSolved>() != nullptr) return summarize(subject).text;
  if (subject.decision.last<ai::step::NoRungApplied>() != nullptr) return summarize(subject).text;
  if (subject.decision.last<ai::step::TreeSearched>() != nullptr)
    return minimax_blind_spot(subject);
  const Oversight oversight(subject, *played, *missed);
  const auto* rung = subject.decision.last<ai::step::RungTried>();
  return rung != nullptr ? oversight.in_rungs(*rung) : oversight.in_scores();
}

std::string lost_from_the_start(Side loser, const Voice& say) {
  return tr("{side} was lost before its first move, so no AI could do better.",
            "side"_a = say(loser));
}

}  // namespace stonelens::explain
