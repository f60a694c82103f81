#include "explain/decision/effects.hpp"

#include <fmt/core.h>

#include "explain/decision/terms.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

using ai::Role;
namespace cause = ai::cause;

/// The stones that are already there, named for what they are before the point is played.
std::string threat_stopped(const Subject& subject, const ai::Term& term, const Segment& span) {
  const Voice& say = subject.say;
  const auto stones = subject.position.board.find(stone_of(subject.other()), span);
  if (stones.empty()) return fmt::format("takes a line from {}", say(subject.other()));
  if (stones.size() == 1) return fmt::format("hems in {}'s {}", say(subject.other()), say(stones));
  const Shape shape = shape_at(subject.position.board, subject.position.rules, stones.front(),
                               subject.other(), span.direction);
  // An AI that counts runs must not be quoted on a shape with a gap, which it cannot see.
  const Run run =
      run_through(subject.position.board, stones.front(), subject.other(), span.direction);
  const bool sees_shape =
      std::holds_alternative<cause::Shape>(term.cause) ||
      std::holds_alternative<cause::Graded>(term.cause) ||
      (std::holds_alternative<cause::Run>(term.cause) && run.length() == std::ssize(stones) &&
       shape.kind != ShapeKind::BrokenThree);
  const std::string name =
      shape.kind > ShapeKind::Room && sees_shape ? say(shape.kind) : say.piece() + "s";
  return fmt::format("blocks {}'s {} {}", say(subject.other()), name, say(stones));
}

std::string shape_made(const Subject& subject, Point point, const Segment& span) {
  const Voice& say = subject.say;
  const Shape shape = shape_at(subject.position.board, subject.position.rules, point,
                               subject.mover(), span.direction);
  const auto stones =
      subject.position.board.find(stone_of(subject.mover()), shape.span.joined(span));
  if (stones.empty()) return "starts a line";
  if (shape.kind == ShapeKind::Five)
    return fmt::format("completes {} in a row with {}", say.short_of_win(0), say(stones));
  if (shape.kind <= ShapeKind::Room)
    return fmt::format("joins {}, although no win can come of it", say(stones));
  return fmt::format("makes {} with {}", with_article(say(shape.kind)), say(stones));
}

/// The engine's best shape, if it is a two at least. Its weight may lie in the crossings.
const ai::Term* best_graded(const ai::CellScore& cell, Role role) {
  const ai::Term* best = nullptr;
  auto shape = engine::LineShape::OpenOne;
  for (const ai::Term& term : cell.terms()) {
    const auto* graded = std::get_if<cause::Graded>(&term.cause);
    if (term.role != role || graded == nullptr || graded->shape <= shape) continue;
    best = &term;
    shape = graded->shape;
  }
  return best;
}

/// Null if no term of the role is worth anything.
const ai::Term* strongest_term(const ai::CellScore& cell, Role role) {
  if (cell.find<cause::Graded>(role) != nullptr) return best_graded(cell, role);
  const ai::Term* best = nullptr;
  for (const ai::Term& term : cell.terms()) {
    if (term.role == role && term.value > (best == nullptr ? 0 : best->value)) best = &term;
  }
  return best;
}

}  // namespace

Role role_of(const Subject& subject) {
  const ai::Branch branch = subject.decision.branch;
  if (branch == ai::Branch::Attack) return Role::Attack;
  const ai::CellScore& played = *subject.played();
  return branch == ai::Branch::Defend || played.defense() > played.attack() ? Role::Defense
                                                                            : Role::Attack;
}

std::string effect_in_words(const Subject& subject, const ai::CellScore& cell, Role role) {
  const Voice& say = subject.say;
  const ai::Term* best = strongest_term(cell, role);
  if (best == nullptr) return "";
  const bool attack = role == Role::Attack;
  if (const auto* fork = std::get_if<cause::Fork>(&best->cause)) {
    return attack ? fmt::format("makes {}, two threats at once", with_article(say(fork->kind)))
                  : fmt::format("takes the {} where {} would make {}", say.place(),
                                say(subject.other()), with_article(say(fork->kind)));
  }
  if (const auto* trap = std::get_if<cause::Trap>(&best->cause)) {
    return fmt::format("{} a four that Black may not block: {} is {}",
                       attack ? "makes" : "keeps White from making", say(trap->block),
                       with_article(in_words(trap->foul)));
  }
  if (!best->span) return "";
  if (const auto* run = std::get_if<cause::Run>(&best->cause);
      run != nullptr && attack && best->span->length < kFive) {
    return fmt::format("makes {} with {}",
                       with_article(run_in_words(best->span->length, run->open_ends)),
                       say(subject.position.board.find(stone_of(subject.mover()), *best->span)));
  }
  return attack ? shape_made(subject, cell.point(), *best->span)
                : threat_stopped(subject, *best, *best->span);
}

Highlight light_effect(const Subject& subject, const ai::CellScore& cell, Role role) {
  const ai::Term* best = strongest_term(cell, role);
  Highlight highlight = best == nullptr ? Highlight{} : light_term(subject, cell, *best);
  highlight.ghosts.clear();
  return highlight;
}

}  // namespace stonelens::explain
