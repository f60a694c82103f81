#include "explain/decision/perfect_words.hpp"

#include "explain/decision/branch_words.hpp"
#include "explain/wording.hpp"

namespace stonelens::explain {
namespace {

using ai::Branch;
using solver::PerfectPlay;
using solver::Value;
using solver::Worth;

const PerfectPlay& play_of(const Subject& subject) {
  return subject.decision.last<ai::step::GameSolved>()->play;
}

Phrase yes_to(const ai::step::WorthTried& test) {
  const auto count = std::ssize(test.points);
  if (test.branch == Branch::Attack)
    return msgn("Attack? Yes: {points} wins by force.", "Attack? Yes: {points} win by force.",
                count);
  if (test.branch == Branch::Special) return msg("Special? Yes: every {place} loses.");
  return msgn("Defend? Yes: {points} loses.", "Defend? Yes: {points} lose.", count);
}

Message no_to(Branch branch, bool partial) {
  if (branch == Branch::Attack)
    return partial ? msg("Attack? No: no {place} is proven to win by force.")
                   : msg("Attack? No: no {place} wins by force.");
  if (branch == Branch::Special)
    return partial ? msg("Special? No: the game is not proven lost.")
                   : msg("Special? No: the game is not lost.");
  if (branch == Branch::Defend)
    return partial ? msg("Defend? No: no {place} is proven to lose.")
                   : msg("Defend? No: no {place} loses.");
  return partial ? msg("Other: nothing urgent was found.") : msg("Other: every {place} draws.");
}

std::string tie_break(const Subject& subject) {
  if (play_of(subject).line.empty()) return tr("Ties go left, then up.");
  return about(subject, msg("Ties go to the {place} on the most and fullest alive lines."));
}

/// How the move stands among the others, once all are solved.
Phrase standing(const Worth& worth, std::ptrdiff_t losing, std::ptrdiff_t moves) {
  if (worth.value == Value::Win) {
    return msgn("{mover} plays {move}, which wins in {n} move.",
                "{mover} plays {move}, which wins in {n} moves, whatever the reply.", *worth.plies);
  }
  if (worth.value == Value::Loss) {
    return msgn("{mover} plays {move}, which loses in {n} move against best play.",
                "{mover} plays {move}, which loses in {n} moves against best play; no move holds "
                "out longer.",
                *worth.plies);
  }
  if (losing == 0)
    return msg("{mover} plays {move}, which draws with best play, as every {place} does.");
  if (losing + 1 == moves)
    return msg("{mover} plays {move}, which draws, and every other move loses.");
  return msgn("{mover} plays {move}, which draws with best play, while {points} loses.",
              "{mover} plays {move}, which draws with best play, while {points} lose.", losing);
}

Phrase played_for(const std::optional<Worth>& worth) {
  if (!worth) return msg("{mover} plays {move}, which is not solved.");
  if (worth->value == Value::Draw) return msg("{mover} plays {move}, which draws.");
  const bool wins = worth->value == Value::Win;
  if (!worth->plies)
    return wins ? msg("{mover} plays {move}, which wins.")
                : msg("{mover} plays {move}, which loses.");
  return wins ? msgn("{mover} plays {move}, which wins at once.",
                     "{mover} plays {move}, which wins in {n} moves.", *worth->plies)
              : msgn("{mover} plays {move}, which loses at once.",
                     "{mover} plays {move}, which loses in {n} moves.", *worth->plies);
}

bool draws(const std::optional<Worth>& worth) {
  return worth && worth->value == Value::Draw;
}

}  // namespace

Worth decided(bool wins, int plies) {
  return {wins ? Value::Win : Value::Loss, plies};
}

std::string result_of(const std::string& move, const std::optional<Worth>& worth) {
  if (!worth) return tr("{move} is not solved.", "move"_a = move);
  if (draws(worth)) return tr("{move} draws.", "move"_a = move);
  const bool wins = worth->value == Value::Win;
  const int plies = worth->plies.value_or(0);
  if (plies == 0) return filled(wins ? msg("{move} wins.") : msg("{move} loses."), "move"_a = move);
  return wins ? trn("{move} wins at once.", "{move} wins in {n} moves.", plies, "move"_a = move)
              : trn("{move} loses at once.", "{move} loses in {n} moves.", plies, "move"_a = move);
}

std::string play_and_result(const Subject& subject, const std::optional<Worth>& worth) {
  return about(subject, played_for(worth));
}

std::string in_words(const std::optional<Worth>& worth) {
  if (!worth) return tr("is not solved");
  return draws(worth) ? tr("draws") : result_in_words(worth->value == Value::Win, worth->plies);
}

std::string term_in_words(const std::optional<Worth>& worth, ai::Role role) {
  if (!worth) return tr("not solved");
  const bool attack = role == ai::Role::Attack;
  if (worth->value != (attack ? Value::Win : Value::Loss))
    return attack ? tr("no win") : tr("no loss");
  if (!worth->plies) return in_words(worth);
  return filled(attack ? msg("wins in {moves}") : msg("loses in {moves}"),
                "moves"_a = *worth->plies);
}

std::string value_in_words(const std::optional<Worth>& worth, Side mover, const Voice& say) {
  if (!worth) return tr("The search ended before the position was solved.");
  if (draws(worth)) return tr("With best play the game is a draw.");
  const std::string winner = say(worth->value == Value::Win ? mover : opponent(mover));
  if (worth->plies.value_or(0) == 0) return tr("With best play {side} wins.", "side"_a = winner);
  return trn("With best play {side} wins at once.", "With best play {side} wins in {n} moves.",
             *worth->plies, "side"_a = winner);
}

Statement describe_best_line(std::span<const Move> line, const Voice& say) {
  return {tr("Best play runs {line}.", "line"_a = line_in_words(line, say)), light_line(line)};
}

Statement describe_solved(const Subject& subject, const PerfectPlay& play) {
  return {sentences(
              {play.out_of_budget ? tr("Search until stopped.") : tr("Search the game to its end."),
               value_in_words(play.worth, subject.mover(), subject.say)}),
          {.heat = Heat::Total}};
}

Statement describe_worth_test(const Subject& subject, const ai::step::WorthTried& test) {
  const bool says_yes = test.fired && test.branch != Branch::Other;
  const Phrase answer =
      says_yes ? yes_to(test) : no_to(test.branch, play_of(subject).out_of_budget);
  const Tone not_winning = test.branch == Branch::Other ? Tone::Neutral : Tone::Defense;
  return {test.branch == Branch::First
              ? first_move_test(test.fired)
              : about(subject, answer, "points"_a = a_few(subject.say, test.points)),
          light_points(test.points, test.branch == Branch::Attack ? Tone::Attack : not_winning)};
}

Statement describe_best_taken(const Subject& subject, const ai::step::BestTaken& best) {
  const Point winner = best.tied.front();
  const std::string take =
      tr("Take the best: {sentence}",
         "sentence"_a = result_of(subject.say(winner), play_of(subject).worth_of(winner)));
  const std::vector<Point> others(best.tied.begin() + 1, best.tied.end());
  const std::string ties = tr("It ties with {points}.", "points"_a = a_few(subject.say, others));
  return {others.empty() ? take : sentences({take, ties, tie_break(subject)}),
          light_points(others, Tone::Neutral) + light_point(winner, Tone::Chosen)};
}

Statement summarize_perfect(const Subject& subject, const PerfectPlay& play) {
  const auto worth = play.worth_of(subject.played()->point());
  const std::vector<Point> losing = play.points_with(Value::Loss);
  const bool compares =
      !play.out_of_budget && play.cells.size() > 1 && (draws(worth) || worth->plies > 1);
  const Phrase phrase =
      compares ? standing(*worth, std::ssize(losing), std::ssize(play.cells)) : played_for(worth);
  return {sentences({about(subject, phrase, "points"_a = a_few(subject.say, losing)),
                     play.out_of_budget ? tr("The search ended early.") : ""}),
          subject.decision.branch == Branch::Defend ? light_points(losing, Tone::Defense)
                                                    : Highlight{}};
}

std::string perfect_verdict(const Subject& subject, const PerfectPlay& play, Point asked) {
  const std::string here = subject.say(asked);
  const auto worth = play.worth_of(asked);
  const auto best = play.worth_of(subject.played()->point());
  if (worth == best && draws(best))
    return sentences({about(subject, msg("{asked} draws, just like {move}."), "asked"_a = here),
                      tie_break(subject)});
  if (worth == best)
    return sentences({result_of(here, worth), about(subject, msg("The same goes for {move}.")),
                      tie_break(subject)});
  if (!draws(best) || !worth || !worth->plies)
    return sentences({result_of(here, worth), play_and_result(subject, best)});
  return about(subject,
               msgn("{asked} loses at once, while {move} draws.",
                    "{asked} loses in {n} moves, while {move} draws.", *worth->plies),
               "asked"_a = here);
}

}  // namespace stonelens::explain
