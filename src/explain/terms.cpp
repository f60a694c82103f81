#include "explain/terms.hpp"

#include <fmt/core.h>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "explain/engine_words.hpp"
#include "explain/perfect_words.hpp"
#include "explain/trace_words.hpp"
#include "rules/run.hpp"

namespace stonelens::explain {
namespace {

using ai::Role;
namespace cause = ai::cause;

std::string run_in_words(int length, int open_ends) {
  if (length == 1) return "";
  if (length >= kFive) return fmt::format("run of {}", length);
  constexpr std::array kEnds = {"closed", "half-open", "open"};
  return fmt::format("{} {}", kEnds[open_ends], in_words(length));
}

std::string cause_in_words(const ai::Term& term, const Voice& say) {
  return std::visit(
      Overloaded{
          [&](const cause::Line& line) {
            return line.alive ? counted(line.marks, say.piece()) : "dead";
          },
          [&](const cause::Run& run) {
            return run_in_words(term.span ? term.span->length : 1, run.open_ends);
          },
          [&](const cause::Shape& shape) {
            return shape.kind == ShapeKind::Room ? "" : say(shape.kind);
          },
          [&](const cause::Fork& fork) { return say(fork.kind); },
          [&](const cause::Trap& trap) { return fmt::format("trap at {}", say(trap.block)); },
          [&](const cause::Barred& /*barred*/) { return std::string("Black's foul"); },
          [&](const cause::Named& named) { return std::string(named.name); },
          [&](const cause::BackedUp& source) {
            if (term.role == Role::Attack) return "value " + value_text(source.value, source.scale);
            return std::string(term.value > 0 ? "above the worst" : "");
          },
          [&](const cause::Solved& solved) { return term_in_words(solved.worth, term.role); },
          [&](const cause::Graded& graded) {
            const bool is_plain = term.value == 0 && graded.shape < engine::LineShape::BlockedTwo;
            return std::string(is_plain ? "" : to_string(graded.shape));
          },
          [&](const cause::Crossings& crossings) { return in_words(crossings); },
          [&](const cause::Decisive& win) { return fmt::format("wins in {}", win.plies); },
      },
      term.cause);
}

std::string where_in_words(const ai::Term& term, const Voice& say) {
  if (std::holds_alternative<cause::Solved>(term.cause)) return "result";
  if (std::holds_alternative<cause::BackedUp>(term.cause)) return "search";
  if (std::holds_alternative<cause::Crossings>(term.cause)) return "crossings";
  if (!term.span) return term.role == Role::Bonus ? "bonus" : "extra";
  return std::holds_alternative<cause::Line>(term.cause) ? say(*term.span)
                                                         : in_words(term.span->direction);
}

/// Whether a term about the whole point rests on this one of a direction.
bool rests_on(const ai::Term& whole, const ai::Term& part) {
  if (part.role != whole.role || !part.span) return false;
  if (const auto* graded = std::get_if<cause::Graded>(&part.cause)) {
    return std::holds_alternative<cause::Decisive>(whole.cause)
               ? graded->shape >= engine::LineShape::Four
               : graded->shape != engine::LineShape::OpenOne;
  }
  const auto* shape = std::get_if<cause::Shape>(&part.cause);
  return shape != nullptr && shape->kind >= ShapeKind::BrokenThree;
}

Highlight light_term(const Subject& subject, const ai::CellScore& cell, const ai::Term& term) {
  Highlight highlight{.ghosts = {{cell.point(), side_in(term.role, subject.mover())}}};
  if (term.span) {
    highlight.lines.push_back({*term.span, tone_of(term.role)});
    return highlight;
  }
  for (const ai::Term& part : cell.terms()) {
    if (rests_on(term, part)) highlight.lines.push_back({*part.span, tone_of(term.role)});
  }
  if (const auto* trap = std::get_if<cause::Trap>(&term.cause))
    highlight.points.push_back({trap->block, Tone::Foul});
  return highlight;
}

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

Tone tone_of(Role role) {
  return role == Role::Defense ? Tone::Defense : Tone::Attack;
}

int heat_of(const ai::CellScore& cell, Heat heat) {
  switch (heat) {
    case Heat::Attack: return cell.attack();
    case Heat::Defense: return cell.defense();
    case Heat::Total: return cell.total();
    case Heat::None: break;
  }
  return 0;
}

std::vector<ArithmeticRow> arithmetic(const Subject& subject, const ai::CellScore& cell) {
  std::vector<ArithmeticRow> rows;
  for (const bool by_direction : {true, false}) {
    for (const ai::Term& term : cell.terms()) {
      if (term.span.has_value() != by_direction) continue;
      const std::string where = where_in_words(term, subject.say);
      auto row = std::ranges::find(rows, where, &ArithmeticRow::where);
      if (row == rows.end()) row = rows.insert(row, {.where = where});
      Summand& summand = term.role == Role::Defense ? row->defense : row->attack;
      summand = {cause_in_words(term, subject.say), term.value, light_term(subject, cell, term)};
    }
  }
  return rows;
}

std::string sum_in_words(const ai::CellScore& cell) {
  const int bonus = cell.sum(Role::Bonus);
  return fmt::format("attack {} + defense {}{} = {}", cell.attack(), cell.defense(),
                     bonus == 0 ? "" : fmt::format(" + center {}", bonus), cell.total());
}

Highlight light_cell(const ai::CellScore& cell, Heat heat) {
  Highlight highlight;
  for (const ai::Term& term : cell.terms()) {
    const bool shown = heat == Heat::Total || (heat == Heat::Attack) == (term.role == Role::Attack);
    if (!shown || term.value == 0) continue;
    if (term.span) highlight.lines.push_back({*term.span, tone_of(term.role)});
    if (const auto* trap = std::get_if<cause::Trap>(&term.cause))
      highlight.points.push_back({trap->block, Tone::Foul});
  }
  return highlight;
}

std::string deed(const Subject& subject, const ai::CellScore& cell, Role role) {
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

Highlight light_deed(const Subject& subject, const ai::CellScore& cell, Role role) {
  const ai::Term* best = strongest_term(cell, role);
  Highlight highlight = best == nullptr ? Highlight{} : light_term(subject, cell, *best);
  highlight.ghosts.clear();
  return highlight;
}

}  // namespace stonelens::explain
