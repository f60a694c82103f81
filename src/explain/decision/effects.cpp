#include "explain/decision/effects.hpp"

#include <array>

#include "explain/decision/terms.hpp"
#include "explain/wording.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

using ai::Role;
namespace cause = ai::cause;

/// The sentence for each `Aside`.
using Tellings = std::array<Message, 3>;

constexpr Tellings kTakesLine = {
    msg("{move} takes a line from {other}."),
    msg("{move} is a quiet move that takes a line from {other}."),
    msg("{move} takes a line from {other}, and has a win rate of {percent}%.")};
constexpr Tellings kHemsIn = {
    msg("{move} hems in {other}'s {stones}."),
    msg("{move} is a quiet move that hems in {other}'s {stones}."),
    msg("{move} hems in {other}'s {stones}, and has a win rate of {percent}%.")};
constexpr Tellings kBlocks = {
    msg("{move} blocks {other}'s {shape} {stones}."),
    msg("{move} is a quiet move that blocks {other}'s {shape} {stones}."),
    msg("{move} blocks {other}'s {shape} {stones}, and has a win rate of {percent}%.")};
constexpr Tellings kStartsLine = {msg("{move} starts a line."),
                                  msg("{move} is a quiet move that starts a line."),
                                  msg("{move} starts a line, and has a win rate of {percent}%.")};
constexpr Tellings kJoins = {
    msg("{move} joins {stones}, although no win can come of it."),
    msg("{move} is a quiet move that joins {stones}, although no win can come of it."),
    msg("{move} joins {stones}, although no win can come of it, and has a win rate of "
        "{percent}%.")};
constexpr Tellings kMakes = {
    msg("{move} makes {shape} with {stones}."),
    msg("{move} is a quiet move that makes {shape} with {stones}."),
    msg("{move} makes {shape} with {stones}, and has a win rate of {percent}%.")};

/// For a win, a fork or a trap, which is not quiet and has no win rate.
constexpr Tellings only(Message message) {
  return {message, message, message};
}

struct Effect {
  Tellings tellings;
  std::vector<Point> stones;
  std::string shape;
};

/// The stones that are already there, named for what they are before the point is played.
Effect threat_stopped(const Subject& subject, const ai::Term& term, const Segment& span) {
  const Board& board = subject.position.board;
  const Side other = subject.other();
  const auto stones = board.find(stone_of(other), span);
  if (stones.size() < 2) return {stones.empty() ? kTakesLine : kHemsIn, stones};
  const Shape shape = shape_at(board, subject.position.rules, stones[0], other, span.direction);
  // An AI that counts runs must not be quoted on a shape with a gap, which it cannot see.
  const Run run = run_through(board, stones[0], other, span.direction);
  const bool sees_shape =
      std::holds_alternative<cause::Shape>(term.cause) ||
      std::holds_alternative<cause::Graded>(term.cause) ||
      (std::holds_alternative<cause::Run>(term.cause) && run.length() == std::ssize(stones) &&
       shape.kind != ShapeKind::BrokenThree);
  if (shape.kind > ShapeKind::Room && sees_shape) return {kBlocks, stones, subject.say(shape.kind)};
  return {kBlocks, stones, subject.say.dialect() == Dialect::Stones ? tr("stones") : tr("marks")};
}

Effect shape_made(const Subject& subject, Point point, const Segment& span) {
  const Position& now = subject.position;
  const Shape shape = shape_at(now.board, now.rules, point, now.turn, span.direction);
  const auto stones = now.board.find(stone_of(now.turn), shape.span.joined(span));
  if (stones.empty()) return {kStartsLine};
  if (shape.kind == ShapeKind::Five)
    return {only(msg("{move} completes {number} in a row with {stones}.")), stones};
  if (shape.kind <= ShapeKind::Room) return {kJoins, stones};
  return {kMakes, stones, subject.say.indefinite(shape.kind)};
}

/// Empty if the term has no words.
std::optional<Effect> effect_of(const Subject& subject, Point point, const ai::Term& term) {
  const bool attack = term.role == Role::Attack;
  if (const auto* fork = std::get_if<cause::Fork>(&term.cause)) {
    const Message message = attack
                                ? msg("{move} makes {shape}, two threats at once.")
                                : msg("{move} takes the {place} where {other} would make {shape}.");
    return Effect{only(message), {}, subject.say.indefinite(fork->kind)};
  }
  if (const auto* trap = std::get_if<cause::Trap>(&term.cause)) {
    const Message message =
        attack ? msg("{move} makes a four that Black may not block: {stones} is {shape}.")
               : msg("{move} keeps White from making a four that Black may not block: "
                     "{stones} is {shape}.");
    return Effect{only(message), {trap->block}, indefinite(trap->foul)};
  }
  if (!term.span) return std::nullopt;
  if (!attack) return threat_stopped(subject, term, *term.span);
  const auto* run = std::get_if<cause::Run>(&term.cause);
  if (run == nullptr || term.span->length == 1 || term.span->length >= kFive)
    return shape_made(subject, point, *term.span);
  constexpr std::array kRuns = {
      msg("a closed two"),   msg("a half-open two"),   msg("an open two"),
      msg("a closed three"), msg("a half-open three"), msg("an open three"),
      msg("a closed four"),  msg("a half-open four"),  msg("an open four")};
  return Effect{kMakes, subject.position.board.find(stone_of(subject.mover()), *term.span),
                tr(kRuns[(3 * (term.span->length - 2)) + run->open_ends])};
}

/// Null if no term of the role is worth anything. Of the engine's it is the best shape, if that is
/// a two at least, as its weight may lie in the crossings.
const ai::Term* strongest_term(const ai::CellScore& cell, Role role) {
  const bool by_shape = cell.find<cause::Graded>(role) != nullptr;
  const ai::Term* best = nullptr;
  int most = by_shape ? static_cast<int>(engine::LineShape::OpenOne) : 0;
  for (const ai::Term& term : cell.terms()) {
    const auto* graded = std::get_if<cause::Graded>(&term.cause);
    if (term.role != role || (by_shape && graded == nullptr)) continue;
    const int strength = by_shape ? static_cast<int>(graded->shape) : term.value;
    if (strength > most) best = &term;
    most = std::max(most, strength);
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

std::string effect_in_words(const Subject& subject, const ai::CellScore& cell, Role role,
                            Aside aside, int win_percent) {
  const Voice& say = subject.say;
  const ai::Term* best = strongest_term(cell, role);
  const auto effect = best == nullptr ? std::nullopt : effect_of(subject, cell.point(), *best);
  if (!effect) return "";
  return filled(
      effect->tellings[static_cast<std::size_t>(aside)], "move"_a = say.leading(cell.point()),
      "other"_a = say(subject.other()), "stones"_a = say(effect->stones), "shape"_a = effect->shape,
      "place"_a = say.place(), "number"_a = say.short_of_win(0), "percent"_a = win_percent);
}

Highlight light_effect(const Subject& subject, const ai::CellScore& cell, Role role) {
  const ai::Term* best = strongest_term(cell, role);
  Highlight highlight = best == nullptr ? Highlight{} : light_term(subject, cell, *best);
  highlight.ghosts.clear();
  return highlight;
}

}  // namespace stonelens::explain
