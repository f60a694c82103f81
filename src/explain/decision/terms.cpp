#include "explain/decision/terms.hpp"

#include <set>

#include "base/overloaded.hpp"
#include "explain/decision/engine_words.hpp"
#include "explain/decision/mcts_words.hpp"
#include "explain/decision/menace_words.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/search/trace_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::Role;
namespace cause = ai::cause;

std::string cause_in_words(const ai::Term& term, const Voice& say) {
  return std::visit(
      Overloaded{
          [&](const cause::Line& line) { return line.alive ? say.pieces(line.marks) : tr("dead"); },
          [&](const cause::Run& run) {
            return run_in_words(term.span ? term.span->length : 1, run.open_ends);
          },
          [&](const cause::Shape& it) { return it.kind == ShapeKind::Room ? "" : say(it.kind); },
          [&](const cause::Fork& fork) { return say(fork.kind); },
          [&](const cause::Trap& it) { return tr("trap at {point}", "point"_a = say(it.block)); },
          [&](const cause::Barred& /*barred*/) { return tr("Black's foul"); },
          [&](const cause::Named& named) { return tr(Message{named.name}); },
          [&](const cause::Boxed& boxed) { return term_in_words(boxed, term.value, say); },
          [&](const cause::Reported& said) { return said.words; },
          [&](const cause::BackedUp& source) {
            if (term.role == Role::Attack)
              return tr("value {value}", "value"_a = value_text(source.value, source.scale));
            return term.value > 0 ? tr("above the worst") : "";
          },
          [&](const cause::Sampled& /*sampled*/) {
            if (term.role == Role::Bonus) return tr(msg("rounds", "lost"));
            return rounds_name(term.role == Role::Attack ? Heat::Attack : Heat::Defense);
          },
          [&](const cause::Solved& solved) { return term_in_words(solved.worth, term.role); },
          [&](const cause::Graded& graded) {
            const bool is_plain = term.value == 0 && graded.shape == engine::LineShape::OpenOne;
            return is_plain ? "" : tr(Message{to_string(graded.shape)});
          },
          [&](const cause::Crossings& crossings) { return in_words(crossings); },
          [&](const cause::Surroundings& /*block*/) { return tr("surroundings"); },
          [&](const cause::Decisive& win) { return tr("wins in {moves}", "moves"_a = win.plies); },
      },
      term.cause);
}

std::string where_in_words(const ai::Term& term, const Voice& say) {
  if (std::holds_alternative<cause::Solved>(term.cause)) return tr("result");
  if (std::holds_alternative<cause::BackedUp>(term.cause)) return tr("search");
  if (std::holds_alternative<cause::Sampled>(term.cause))
    return term.role == Role::Bonus ? tr("the rest") : tr("rounds");
  if (std::holds_alternative<cause::Crossings>(term.cause)) return tr("crossings");
  if (std::holds_alternative<cause::Boxed>(term.cause)) return tr("beads");
  if (std::holds_alternative<cause::Reported>(term.cause) && !term.span) return tr("bot");
  if (std::holds_alternative<cause::Surroundings>(term.cause)) return tr("3x3 block");
  if (!term.span) return term.role == Role::Bonus ? tr("bonus") : tr("extra");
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

/// The point's 3x3 block, and the stones that make a two or more on any point of it.
Highlight light_surroundings(const Position& position, Point center, Tone tone) {
  const auto& [rules, board, turn] = position;
  const int left = std::max(0, center.x - 1);
  const int right = std::min(rules.size.width - 1, center.x + 1);
  Highlight highlight;
  std::set<Point> stones;
  const auto add_stones = [&](Point point) {
    for (const Side side : kSides) {
      for (const Direction direction : kDirections) {
        const Shape shape = shape_at(board, rules, point, side, direction);
        if (shape.kind < ShapeKind::BlockedTwo) continue;
        for (const Point stone : board.find(stone_of(side), shape.span)) stones.insert(stone);
      }
    }
  };
  for (int y = std::max(0, center.y - 1); y <= std::min(rules.size.height - 1, center.y + 1); ++y) {
    highlight.lines.push_back({{Point(left, y), Direction::Row, right - left + 1}, tone});
    for (int x = left; x <= right; ++x) {
      const Point point(x, y);
      if (board.is_empty(point)) {
        add_stones(point);
      } else {
        stones.insert(point);
      }
    }
  }
  highlight.add(std::vector(stones.begin(), stones.end()), Tone::Neutral);
  return highlight;
}

}  // namespace

Tone tone_of(Role role) {
  return role == Role::Defense ? Tone::Defense : Tone::Attack;
}

int heat_of(const ai::CellScore& cell, Heat heat) {
  if (heat == Heat::None) return 0;
  if (heat == Heat::Total) return cell.total();
  return heat == Heat::Attack ? cell.attack() : cell.defense();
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
  if (cell.find<cause::Boxed>(Role::Attack) != nullptr)
    return trn("{n} bead", "{n} beads", cell.total());
  if (const ai::Tally* tally = tally_of(cell)) {
    return tr("won {won} + drawn {drawn} + lost {lost} = visits {visits}", "won"_a = tally->won,
              "drawn"_a = tally->drawn, "lost"_a = tally->lost(), "visits"_a = tally->visits);
  }
  return filled(bonus == 0 ? msg("attack {attack} + defense {defense} = {total}")
                           : msg("attack {attack} + defense {defense} + center {center} = {total}"),
                "attack"_a = cell.attack(), "defense"_a = cell.defense(), "center"_a = bonus,
                "total"_a = cell.total());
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

std::string run_in_words(int length, int open_ends) {
  if (length == 1) return "";
  if (length >= kFive) return tr("run of {length}", "length"_a = length);
  constexpr std::array kNames = {msg("closed two"),   msg("half-open two"),   msg("open two"),
                                 msg("closed three"), msg("half-open three"), msg("open three"),
                                 msg("closed four"),  msg("half-open four"),  msg("open four")};
  return tr(kNames[(3 * (length - 2)) + open_ends]);
}

Highlight light_term(const Subject& subject, const ai::CellScore& cell, const ai::Term& term) {
  Highlight highlight{.ghosts = {{cell.point(), side_in(term.role, subject.mover())}}};
  if (term.span) {
    highlight.lines.push_back({*term.span, tone_of(term.role)});
    return highlight;
  }
  if (std::holds_alternative<cause::Surroundings>(term.cause)) {
    highlight.add(light_surroundings(subject.position, cell.point(), tone_of(term.role)));
    return highlight;
  }
  for (const ai::Term& part : cell.terms()) {
    if (rests_on(term, part)) highlight.lines.push_back({*part.span, tone_of(term.role)});
  }
  if (const auto* trap = std::get_if<cause::Trap>(&term.cause))
    highlight.points.push_back({trap->block, Tone::Foul});
  return highlight;
}

}  // namespace stonelens::explain
