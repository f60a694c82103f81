#include "explain/decision/engine_words.hpp"

#include <cmath>

#include <fmt/core.h>

#include "ai/second_look.hpp"
#include "engine/model.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/effects.hpp"
#include "explain/search/line_words.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;
using ai::Role;

const engine::Line& engine_line(const Subject& subject) {
  return subject.decision.last<ai::step::Deepened>()->line;
}

/// The far end of a line is only a guess, unless it ends the game.
std::vector<Move> likely_moves(const Subject& subject, const engine::Line& line) {
  constexpr std::size_t kMostGuessed = 8;
  std::vector<Move> moves = moves_of(line, subject.mover());
  if (moves.size() > kMostGuessed && !line.plies_to_end()) moves.resize(kMostGuessed);
  return moves;
}

/// "wins in 5 moves", "has a win rate of 62%"
std::string outlook(const engine::Line& line) {
  const std::optional<int> plies = line.plies_to_end();
  if (plies) return result_in_words(*plies > 0, std::abs(*plies));
  return fmt::format("has a win rate of {}%",
                     std::clamp(std::lround(100 * line.win_rate), 1L, 99L));
}

std::string situation_in_words(engine::Situation situation, const Subject& subject) {
  const std::string other = subject.say(subject.other());
  switch (situation) {
    case engine::Situation::Attacking:
      return fmt::format("{} has forcing moves", subject.say(subject.mover()));
    case engine::Situation::Pressed: return fmt::format("{} could fork", other);
    case engine::Situation::Threatened: return fmt::format("{} could make an open four", other);
    case engine::Situation::Calm: break;
  }
  return "the position is calm";
}

std::string purpose_answer(const Subject& subject, const ai::step::PurposeTried& test) {
  const engine::Line& line = engine_line(subject);
  switch (test.branch) {
    case Branch::First: return first_move_test(test.fired);
    case Branch::Special:
      return test.fired ? "Special? Yes: every move that it looked at loses."
                        : "Special? No: it sees no forced loss.";
    case Branch::Attack:
      if (!test.fired)
        return "Attack? No: it sees no forced win, and does not take the initiative.";
      return fmt::format("Attack? Yes: it {}.",
                         line.plies_to_end() ? outlook(line) : "makes a four or an open three");
    case Branch::Defend:
      return test.fired ? "Defend? Yes: it meets a threat, or takes the point of one."
                        : "Defend? No: it stops no four or open three.";
    case Branch::Other: break;
  }
  return "Other: a quiet, building move.";
}

}  // namespace

std::string in_words(const ai::cause::Crossings& crossings) {
  // A crossing with an open one is worth nothing.
  std::vector<std::string_view> names;
  for (const engine::LineShape shape : crossings.shapes) {
    if (shape != engine::LineShape::OpenOne) names.push_back(to_string(shape));
  }
  if (names.size() < 2) return "";
  return fmt::format("{} + {}{}", names[0], names[1], names.size() > 2 ? " + …" : "");
}

Statement describe_evaluation(const Subject& subject, const ai::step::Evaluated& sums) {
  return {fmt::format("Sum all shapes, weighed as {}: attack {} − defense {} + turn {} = {}, a "
                      "win rate of {:.0f}% before any search.",
                      situation_in_words(sums.situation, subject), sums.attack, sums.defense,
                      sums.tempo, sums.attack - sums.defense + sums.tempo,
                      100 * engine::win_rate_of(sums.score)),
          {.heat = Heat::Total}};
}

Statement describe_noticed(const Subject& subject, const ai::step::MovesNoticed& noticed) {
  Statement statement{fmt::format("At this level it notices only {}, partly by chance.",
                                  a_few(subject.say, noticed.points))};
  statement.highlight.add(noticed.points, Tone::Neutral);
  return statement;
}

Statement describe_depth(const Subject& subject, const ai::step::Deepened& deepened) {
  const Voice& say = subject.say;
  const std::vector<Move> moves = likely_moves(subject, deepened.line);
  const std::string depths = deepened.from == deepened.to
                                 ? fmt::format("Depth {}", deepened.to)
                                 : fmt::format("Depths {} to {}", deepened.from, deepened.to);
  Statement statement{
      fmt::format("{}: {} {} and {}{}.", depths, say(moves.front()),
                  deepened.replaced ? "overtakes " + say(*deepened.replaced) : "leads",
                  outlook(deepened.line),
                  moves.size() > 1 ? ", by " + line_in_words(moves, say) : ""),
      light_line(moves)};
  if (deepened.replaced) statement.highlight.points.push_back({*deepened.replaced, Tone::Neutral});
  return statement;
}

Statement describe_purpose(const Subject& subject, const ai::step::PurposeTried& test) {
  Statement statement{purpose_answer(subject, test)};
  if (test.fired) statement.highlight = light_effect(subject, *subject.played(), role_of(subject));
  statement.highlight.points.push_back({subject.played()->point(), Tone::Chosen});
  return statement;
}

Statement summarize_engine(const Subject& subject) {
  const ai::CellScore& played = *subject.played();
  const std::string move = subject.say(played.point());
  if (subject.decision.branch == Branch::First) {
    return {summarize_first_move(subject)};
  }
  const std::string does = effect_in_words(subject, played, role_of(subject));
  const bool is_lost = subject.decision.branch == Branch::Special;
  const std::string_view joint = is_lost ? ", but " : ", and ";
  return {fmt::format("{} {}{}{}{}.", move, does, does.empty() ? "" : joint,
                      outlook(engine_line(subject)),
                      is_lost ? "; it saw no move that holds out longer" : ""),
          light_effect(subject, played, role_of(subject))};
}

Statement engine_verdict(const Subject& subject, Point asked) {
  const Voice& say = subject.say;
  const engine::Line& chosen = engine_line(subject);
  const engine::Line line = subject.decision.second_look->at(asked).lines.front();
  const std::vector<Move> moves = likely_moves(subject, line);
  Statement statement{fmt::format("In a short search {} {}{}. {} {}.", say(asked), outlook(line),
                                  moves.size() > 1 ? ", by " + line_in_words(moves, say) : "",
                                  say(chosen.moves.front()), outlook(chosen)),
                      light_line(moves)};
  const auto* noticed = subject.decision.last<ai::step::MovesNoticed>();
  if (noticed != nullptr && std::ranges::count(noticed->points, asked) == 0) {
    statement.text += fmt::format(" At this level it did not notice {}.", say(asked));
  } else if (line.score >= chosen.score) {
    statement.text +=
        fmt::format(" The search that chose the move found {} no better.", say(asked));
  }
  return statement;
}

}  // namespace stonelens::explain
