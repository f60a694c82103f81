#include "explain/decision/engine_words.hpp"

#include <array>
#include <cmath>

#include "ai/second_look.hpp"
#include "base/text.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/effects.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/search/line_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;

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

int win_percent(const engine::Line& line) {
  return static_cast<int>(std::lround(short_of_certain(100 * line.win_rate)));
}

/// "h8 wins in 5 moves."
std::string outlook_of(const std::string& move, const engine::Line& line) {
  if (const auto plies = line.plies_to_end())
    return result_of(move, decided(*plies > 0, std::abs(*plies)));
  return tr("{move} has a win rate of {percent}%.", "move"_a = move,
            "percent"_a = win_percent(line));
}

/// Without the line, where it is only the move.
Phrase its_outlook(int plies, bool with_line) {
  if (!with_line) {
    if (plies > 0) return msgn("It wins at once.", "It wins in {n} moves.", plies);
    if (plies < 0) return msgn("It loses at once.", "It loses in {n} moves.", -plies);
    return msg("It has a win rate of {percent}%.");
  }
  if (plies > 0) return msgn("It wins in {n} move.", "It wins in {n} moves, by {line}.", plies);
  if (plies < 0) return msgn("It loses in {n} move.", "It loses in {n} moves, by {line}.", -plies);
  return msg("It has a win rate of {percent}%, by {line}.");
}

Phrase second_look(int plies, bool with_line) {
  if (plies > 0) {
    return with_line ? msgn("In a short search {move} wins in {n} move, by {line}.",
                            "In a short search {move} wins in {n} moves, by {line}.", plies)
                     : msgn("In a short search {move} wins at once.",
                            "In a short search {move} wins in {n} moves.", plies);
  }
  if (plies < 0) {
    return with_line ? msgn("In a short search {move} loses in {n} move, by {line}.",
                            "In a short search {move} loses in {n} moves, by {line}.", -plies)
                     : msgn("In a short search {move} loses at once.",
                            "In a short search {move} loses in {n} moves.", -plies);
  }
  return with_line ? msg("In a short search {move} has a win rate of {percent}%, by {line}.")
                   : msg("In a short search {move} has a win rate of {percent}%.");
}

std::string about_line(Phrase (*phrase)(int, bool), const engine::Line& line,
                       const Subject& subject) {
  const std::vector<Move> moves = likely_moves(subject, line);
  return filled(phrase(line.plies_to_end().value_or(0), moves.size() > 1),
                "move"_a = subject.say(moves.front()), "percent"_a = win_percent(line),
                "line"_a = line_in_words(moves, subject.say));
}

/// By `engine::Situation`.
constexpr std::array kEvaluations = {
    msg("Sum all terms, weighed as the position is calm: {sum}."),
    msg("Sum all terms, weighed as {mover} has forcing moves: {sum}."),
    msg("Sum all terms, weighed as {other} could fork: {sum}."),
    msg("Sum all terms, weighed as {other} could make an open four: {sum}.")};

std::string purpose_answer(const Subject& subject, const ai::step::PurposeTried& test) {
  switch (test.branch) {
    case Branch::First: return first_move_test(test.fired);
    case Branch::Special:
      return test.fired ? tr("Special? Yes: every move that it looked at loses.")
                        : tr("Special? No: it sees no forced loss.");
    case Branch::Attack:
      if (!test.fired)
        return tr("Attack? No: it sees no forced win, and does not take the initiative.");
      if (const auto plies = engine_line(subject).plies_to_end()) return winning_move_test(*plies);
      return tr("Attack? Yes: it makes a four or an open three.");
    case Branch::Defend:
      return test.fired ? tr("Defend? Yes: it meets a threat, or takes the point of one.")
                        : tr("Defend? No: it stops no four or open three.");
    case Branch::Other: break;
  }
  return tr("Other: a quiet, building move.");
}

}  // namespace

std::string in_words(const ai::cause::Crossings& crossings) {
  // A crossing with an open one is worth nothing.
  std::vector<std::string> names;
  for (const engine::LineShape shape : crossings.shapes) {
    if (shape != engine::LineShape::OpenOne) names.push_back(tr(Message{to_string(shape)}));
  }
  return names.size() < 2 ? "" : joined(names, " + ");
}

Statement describe_evaluation(const Subject& subject, const ai::step::Evaluated& sums) {
  const auto operand = [](int value) {
    return value < 0 ? fmt::format("({})", value) : std::to_string(value);
  };
  const std::string sum =
      tr("attack {attack} − defense {defense} + turn {turn} = {total}. A quarter of that is the "
         "score, {score:+}, a win rate of {percent:.0f}% before any search",
         "attack"_a = sums.attack, "defense"_a = operand(sums.defense),
         "turn"_a = operand(sums.tempo), "total"_a = sums.attack - sums.defense + sums.tempo,
         "score"_a = sums.score, "percent"_a = short_of_certain(100 * sums.win_rate));
  const Message message = kEvaluations[static_cast<std::size_t>(sums.situation)];
  const bool has_wins = std::ranges::any_of(subject.decision.cells, [](const ai::CellScore& cell) {
    return cell.find<ai::cause::Decisive>(ai::Role::Attack) != nullptr ||
           cell.find<ai::cause::Decisive>(ai::Role::Defense) != nullptr;
  });
  return {sentences({about(subject, message, "sum"_a = sum),
                     has_wins ? tr("The extras for wins are left out: the search plays those out.")
                              : ""}),
          {.heat = Heat::Total}};
}

Statement describe_noticed(const Subject& subject, const ai::step::MovesNoticed& noticed) {
  return {tr("At this level it notices only {points}, partly by chance.",
             "points"_a = a_few(subject.say, noticed.points)),
          light_points(noticed.points, Tone::Neutral)};
}

Statement describe_depth(const Subject& subject, const ai::step::Deepened& deepened) {
  const Voice& say = subject.say;
  const std::vector<Move> moves = likely_moves(subject, deepened.line);
  const std::string depths =
      filled(deepened.from == deepened.to ? msg("Depth {to}") : msg("Depths {from} to {to}"),
             "from"_a = deepened.from, "to"_a = deepened.to);
  const std::string leader =
      filled(deepened.replaced ? msg("{depths}: {move} overtakes {replaced}.")
                               : msg("{depths}: {move} leads."),
             "depths"_a = depths, "move"_a = say(moves.front()),
             "replaced"_a = say(Move{.point = deepened.replaced}));
  Statement statement{sentences({leader, about_line(its_outlook, deepened.line, subject)}),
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
  if (subject.decision.branch == Branch::First) return {summarize_first_move(subject)};
  const ai::CellScore& played = *subject.played();
  const engine::Line& line = engine_line(subject);
  const bool is_decided = line.plies_to_end().has_value();
  std::string text = effect_in_words(subject, played, role_of(subject),
                                     is_decided ? Aside::None : Aside::WinRate, win_percent(line));
  if (text.empty()) {
    text = outlook_of(subject.say(played.point()), line);
  } else if (is_decided) {
    text = sentences({text, filled(its_outlook(*line.plies_to_end(), false))});
  }
  if (subject.decision.branch == Branch::Special) {
    const auto* noticed = subject.decision.last<ai::step::MovesNoticed>();
    text = sentences(
        {text, noticed == nullptr
                   ? tr("The search saw no move that holds out longer.")
                   : trn("At this level it noticed no other move.",
                         "At this level it noticed only {n} moves, and none that holds out longer.",
                         std::ssize(noticed->points))});
  }
  return {text, light_effect(subject, played, role_of(subject))};
}

Statement engine_verdict(const Subject& subject, Point asked) {
  const Voice& say = subject.say;
  const engine::Line& chosen = engine_line(subject);
  const engine::Line line = subject.decision.second_look->at(asked).lines.front();
  const auto* noticed = subject.decision.last<ai::step::MovesNoticed>();
  std::string remark;
  if (noticed != nullptr && std::ranges::count(noticed->points, asked) == 0) {
    remark = tr("At this level it did not notice {move}.", "move"_a = say(asked));
  } else if (line.score >= chosen.score) {
    remark = tr("The search that chose the move found {move} no better.", "move"_a = say(asked));
  }
  return {sentences({about_line(second_look, line, subject),
                     outlook_of(say(chosen.moves.front()), chosen), remark}),
          light_line(likely_moves(subject, line))};
}

}  // namespace stonelens::explain
