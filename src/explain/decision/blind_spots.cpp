#include "explain/decision/blind_spots.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/decision/minimax_words.hpp"
#include "explain/decision/rung_words.hpp"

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
    return fmt::format("{} played {}, and {} answered {}{}. {}",
                       capitalized(rung_title(fired.rung, fired.ladder)), say_(played_.point()),
                       say_(subject_.other()), say_(missed_.point()),
                       truth_.fork() ? " with a fork" : "",
                       is_built_in_ladder(fired.ladder) ? "No rung looked that far ahead."
                                                        : "No earlier rung prevented that.");
  }

  std::string in_scores() const {
    for (const auto cause : {&Oversight::blocked_four, &Oversight::broken_shape}) {
      if (const auto words = (this->*cause)()) return *words + " " + comparison();
    }
    return too_deep() + " " + comparison();
  }

 private:
  std::optional<std::string> blocked_four() const {
    if (run_of_four(missed_, Role::Defense, 2) == nullptr) return std::nullopt;
    for (const Role role : {Role::Attack, Role::Defense}) {
      if (const ai::Term* blocked = run_of_four(played_, role, 1)) {
        return fmt::format(
            "It values a blocked four as an open one: {} got {} for {} blocked four, while {} "
            "threatened a straight four on {}.",
            say_(played_.point()), blocked->value, role == Role::Attack ? "making a" : "stopping a",
            say_(subject_.other()), say_(missed_.point()));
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
      return fmt::format(
          "It cannot see a shape with a gap: {} gives {} {} with {}, and it scored that line {}.",
          say_(missed_.point()), say_(subject_.other()), with_article(say_(shape.kind)),
          say_(stones), term.value);
    }
    return std::nullopt;
  }

  std::string too_deep() const {
    const std::string strike =
        fmt::format("{}'s {}", say_(subject_.other()), say_(missed_.point()));
    const auto threat = truth_.threat();
    if (truth_.fork() && missed_.find<ai::cause::Fork>(Role::Defense) == nullptr) {
      return fmt::format("It cannot see a fork: {} makes {}, and it only adds up the lines.",
                         strike, with_article(say_(*threat)));
    }
    if (threat >= ThreatKind::DoubleThree) {
      return fmt::format("It looks one move ahead, and left {}, which makes {}.", strike,
                         with_article(say_(*threat)));
    }
    return fmt::format("It looks one move ahead, so it missed the attack that starts with {}{}.",
                       strike, threat ? ", " + with_article(say_(*threat)) : "");
  }

  std::string comparison() const {
    const std::string played = say_(played_.point());
    const std::string missed = say_(missed_.point());
    if (const auto foul = missed_.foul()) {
      return fmt::format("It played {}; {} is forbidden to it ({}).", played, missed,
                         with_article(in_words(*foul)));
    }
    return fmt::format("It played {} for a total of {}, against {} for {}.", played,
                       played_.total(), missed_.total(), missed);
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
  if (played == nullptr || missed == nullptr) return "It had no legal point, and had to pass.";
  if (subject.decision.last<ai::step::GameSolved>() != nullptr) return summarize(subject).text;
  if (subject.decision.last<ai::step::NoRungApplied>() != nullptr) return summarize(subject).text;
  if (subject.decision.last<ai::step::TreeSearched>() != nullptr)
    return minimax_blind_spot(subject);
  const Oversight oversight(subject, *played, *missed);
  const auto* rung = subject.decision.last<ai::step::RungTried>();
  return rung != nullptr ? oversight.in_rungs(*rung) : oversight.in_scores();
}

std::string lost_from_the_start(Side loser, const Voice& say) {
  return fmt::format("{} was lost before its first move, so no AI could do better.", say(loser));
}

}  // namespace stonelens::explain
