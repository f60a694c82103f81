#include "explain/decision/perfect_words.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/branch_words.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;
using solver::PerfectPlay;
using solver::Value;
using solver::Worth;

/// "5 wins", "1 and 3 win"
std::string they(const Voice& say, const std::vector<Point>& points, std::string_view verb) {
  return fmt::format("{} {}{}", a_few(say, points), verb, points.size() == 1 ? "s" : "");
}

const PerfectPlay& play_of(const Subject& subject) {
  return subject.decision.last<ai::step::GameSolved>()->play;
}

std::string answer(const Subject& subject, const ai::step::WorthTried& test) {
  const Voice& say = subject.say;
  const std::string place = say.place();
  const bool partial = play_of(subject).out_of_budget;
  switch (test.branch) {
    case Branch::First: return first_move_test(test.fired);
    case Branch::Attack:
      if (test.fired)
        return fmt::format("Attack? Yes: {} by force.", they(say, test.points, "win"));
      return fmt::format("Attack? No: no {} {} by force.", place,
                         partial ? "is proven to win" : "wins");
    case Branch::Special:
      if (test.fired) return fmt::format("Special? Yes: every {} loses.", place);
      return fmt::format("Special? No: the game is not {}lost.", partial ? "proven " : "");
    case Branch::Defend:
      if (test.fired) return fmt::format("Defend? Yes: {}.", they(say, test.points, "lose"));
      return fmt::format("Defend? No: no {} {}.", place, partial ? "is proven to lose" : "loses");
    case Branch::Other: break;
  }
  return partial ? "Other: nothing urgent was found."
                 : fmt::format("Other: every {} draws.", place);
}

std::string tie_break(const Subject& subject) {
  if (play_of(subject).line.empty()) return "Ties go left, then up.";
  return fmt::format("Ties go to the {} on the most and fullest alive lines.", subject.say.place());
}

/// How a move stands among the others, once all are solved.
std::string standing(const Subject& subject, const PerfectPlay& play, const Worth& worth) {
  if (play.cells.size() == 1 || worth.plies == 1) return "";
  if (worth.value == Value::Win) return ", whatever the reply";
  if (worth.value == Value::Loss) return " against best play; no move holds out longer";
  const std::size_t losing = play.points_with(Value::Loss).size();
  if (losing == 0) return fmt::format(" with best play, as every {} does", subject.say.place());
  if (losing + 1 == play.cells.size()) return ", and every other move loses";
  return fmt::format(" with best play, while {}",
                     they(subject.say, play.points_with(Value::Loss), "lose"));
}

}  // namespace

std::string in_words(const std::optional<Worth>& worth) {
  if (!worth) return "is not solved";
  if (worth->value == Value::Draw) return "draws";
  return result_in_words(worth->value == Value::Win, worth->plies);
}

std::string term_in_words(const std::optional<Worth>& worth, ai::Role role) {
  if (!worth) return "not solved";
  const bool attack = role == ai::Role::Attack;
  if (worth->value != (attack ? Value::Win : Value::Loss)) return attack ? "no win" : "no loss";
  const std::string verb = attack ? "wins" : "loses";
  return worth->plies ? fmt::format("{} in {}", verb, *worth->plies) : verb;
}

std::string value_in_words(const std::optional<Worth>& worth, Side mover, const Voice& say) {
  if (!worth) return "The search ended before the position was solved.";
  if (worth->value == Value::Draw) return "With best play the game is a draw.";
  return fmt::format("With best play {} {}.",
                     say(worth->value == Value::Win ? mover : opponent(mover)),
                     result_in_words(true, worth->plies));
}

Statement describe_best_line(std::span<const Move> line, const Voice& say) {
  return {fmt::format("Best play runs {}.", line_in_words(line, say)), light_line(line)};
}

Statement describe_solved(const Subject& subject, const PerfectPlay& play) {
  return {fmt::format("Search {}. {}", play.out_of_budget ? "until stopped" : "the game to its end",
                      value_in_words(play.worth, subject.mover(), subject.say)),
          {.heat = Heat::Total}};
}

Statement describe_worth_test(const Subject& subject, const ai::step::WorthTried& test) {
  Statement statement{answer(subject, test)};
  const Tone not_winning = test.branch == Branch::Other ? Tone::Neutral : Tone::Defense;
  statement.highlight.add(test.points, test.branch == Branch::Attack ? Tone::Attack : not_winning);
  return statement;
}

Statement describe_best_taken(const Subject& subject, const ai::step::BestTaken& best) {
  const Point winner = best.tied.front();
  Statement statement{fmt::format("Take the best: {} {}.", subject.say(winner),
                                  in_words(play_of(subject).worth_of(winner)))};
  if (best.tied.size() > 1) {
    const std::vector<Point> others(best.tied.begin() + 1, best.tied.end());
    statement.text +=
        fmt::format(" It ties with {}. {}", a_few(subject.say, others), tie_break(subject));
    statement.highlight.add(others, Tone::Neutral);
  }
  statement.highlight.points.push_back({winner, Tone::Chosen});
  return statement;
}

Statement summarize_perfect(const Subject& subject, const PerfectPlay& play) {
  const Point move = subject.played()->point();
  const auto worth = play.worth_of(move);
  Statement statement{fmt::format(
      "{} plays {}, which {}{}.", subject.say(subject.mover()), subject.say(move), in_words(worth),
      play.out_of_budget ? "; the search ended early" : standing(subject, play, *worth))};
  if (subject.decision.branch == Branch::Defend)
    statement.highlight.add(play.points_with(Value::Loss), Tone::Defense);
  return statement;
}

std::string perfect_verdict(const Subject& subject, const PerfectPlay& play, Point asked) {
  const Voice& say = subject.say;
  const Point chosen = subject.played()->point();
  const auto worth = play.worth_of(asked);
  if (worth != play.worth_of(chosen)) {
    return fmt::format("{} {}, while {} {}.", say(asked), in_words(worth), say(chosen),
                       in_words(play.worth_of(chosen)));
  }
  return fmt::format("{} {}, just like {}. {}", say(asked), in_words(worth), say(chosen),
                     tie_break(subject));
}

}  // namespace stonelens::explain
