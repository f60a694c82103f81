#include "explain/search/proof_words.hpp"

#include <algorithm>
#include <array>

#include "explain/decision/perfect_words.hpp"
#include "explain/wording.hpp"
#include "rules/fouls.hpp"

namespace stonelens::explain {
namespace {

using solver::Verdict;
using solver::WinKind;

std::string cut_short(bool stopped, bool out_of_memory = false) {
  if (stopped) return tr("Stopped.");
  return out_of_memory ? tr("Out of memory.") : tr("Out of time.");
}

std::string count_defenses(const solver::Defenses& defenses, bool stopped) {
  const auto holding = std::ssize(defenses.holding());
  const auto is_open = [&](Point point) { return defenses.refutation_of(point) == nullptr; };
  if (const auto open = std::ranges::count_if(defenses.unknown, is_open); open > 0) {
    return sentences(
        {holding == 0 ? tr("No defense is proven.")
                      : trn("At least {n} move stops it.", "At least {n} moves stop it.", holding),
         stopped ? trn("Stopped, with {n} move not settled.",
                       "Stopped, with {n} moves not settled.", open)
                 : trn("Out of time, with {n} move not settled.",
                       "Out of time, with {n} moves not settled.", open)});
  }
  if (holding > 0) return trn("{n} move stops it.", "{n} moves stop it.", holding);
  if (std::ranges::none_of(defenses.delays, is_open))
    return defenses.losing.empty() ? tr("No move stops it.")
                                   : tr("Every move that stops it loses in another way.");
  return trn("No quiet move stops it; a four can put it off.",
             "No quiet move stops it; fours can put it off.", std::ssize(defenses.delays));
}

Phrase fault_phrase(const solver::Flag& flag) {
  switch (flag.fault) {
    case solver::Fault::ThrowsAwayWin: return msg("This throws away a win: {better} would win.");
    case solver::Fault::ThrowsAwayDraw:
      return msg("This throws away a draw: {side} now wins, where {better} would hold.");
    case solver::Fault::MissesForcedWin:
      return msgn("This misses a forced win: {better} wins in {n} move.",
                  "This misses a forced win: {better} wins in {n} moves.", std::ssize(flag.line));
    case solver::Fault::AllowsForcedWin:
      return flag.better.empty()
                 ? msg("This allows {side} a forced win.")
                 : msg("This allows {side} a forced win, which {better} would stop.");
    case solver::Fault::LostAnyway: break;
  }
  return msg("{side} has a forced win after this, and after any other move.");
}

}  // namespace

std::string in_words(WinKind kind) {
  if (kind == WinKind::Any) return tr("forced win");
  return kind == WinKind::Vcf ? tr("win by fours (VCF)") : tr("win by threats (VCT)");
}

Statement describe_win(const solver::WinSearch& search, WinKind kind, Side attacker, bool stopped,
                       const Voice& say) {
  const std::string side = say(attacker);
  const std::string win = in_words(kind);
  if (search.verdict == Verdict::None)
    return {tr("{side} has no {win}. Every try was refuted.", "side"_a = side, "win"_a = win)};
  const std::vector<Move> line = search.main_line();
  if (line.empty()) {
    return {
        sentences({cut_short(stopped, search.is_out_of_memory),
                   tr("Whether {side} has a {win} is unknown.", "side"_a = side, "win"_a = win)})};
  }
  constexpr std::array kWins = {msg("{side} wins by fours (VCF), starting with {move}."),
                                msg("{side} wins by threats (VCT), starting with {move}."),
                                msg("{side} wins by force, starting with {move}.")};
  return {
      filled(kWins[static_cast<std::size_t>(kind)], "side"_a = side, "move"_a = say(line.front())),
      light_line(line), Tone::Attack};
}

std::string ending_in_words(std::span<const Move> line, Side attacker, const Voice& say) {
  if (line.empty()) return "";
  return filled(
      line.back().side == attacker
          ? msg("{side} makes five on {point} at move {number} of the line.")
          : msg("At move {number} of the line Black's only block, {point}, is forbidden."),
      "side"_a = say(attacker), "point"_a = say(line.back()), "number"_a = line.size());
}

Statement describe_defenses(const solver::Defenses& defenses, Side defender, bool stopped,
                            const Voice& say) {
  const auto about = [&](Message message) {
    return filled(message, "side"_a = say(opponent(defender)), "win"_a = in_words(defenses.kind));
  };
  if (defenses.threat.verdict == Verdict::None) return {about(msg("{side} threatens no {win}."))};
  if (defenses.threat.verdict == Verdict::OutOfBudget) {
    return {sentences({cut_short(stopped, defenses.threat.is_out_of_memory),
                       about(msg("Whether {side} threatens a {win} is unknown."))})};
  }
  const std::vector<Move> threat = defenses.threat.main_line();
  std::string danger = about(msg("{side} threatens a {win}."));
  std::string answer = count_defenses(defenses, stopped);
  if (threat.size() == 1) {
    const Point five = *threat.front().point;
    danger = tr("{side} threatens to make five on {point}.", "side"_a = say(opponent(defender)),
                "point"_a = say(five));
    if (defenses.lasting().empty() && foul_at(defenses.threat.proof->position(), five, defender))
      answer = tr("The block is forbidden.");
  }
  return {sentences({danger, answer}), light_line(threat), Tone::Defense};
}

std::string worth_in_words(const solver::Worth& worth) {
  if (worth.value == solver::Value::Draw) return tr("draw");
  const bool wins = worth.value == solver::Value::Win;
  if (!worth.plies) return wins ? tr("win") : tr("loss");
  return filled(wins ? msg("win in {moves}") : msg("loss in {moves}"), "moves"_a = *worth.plies);
}

Tone tone_of(solver::Value value) {
  if (value == solver::Value::Draw) return Tone::Neutral;
  return value == solver::Value::Win ? Tone::Chosen : Tone::Foul;
}

Statement describe_perfect_play(const solver::PerfectPlay& play, Side mover, bool stopped,
                                const Voice& say) {
  if (!play.worth)
    return {sentences({cut_short(stopped), tr("The value of this position is unknown.")})};
  return {value_in_words(play.worth, mover, say), light_line(play.line),
          tone_of(play.worth->value)};
}

Statement describe_flag(const solver::Flag& flag, Side mover, const Voice& say) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<Point> named = flag.better;
  named.resize(std::min(named.size(), kMostNamed));
  std::ranges::sort(named, {}, [&](Point point) { return say.rank(point); });
  const std::string better = listed_or(names_of(named, say));
  return {filled(fault_phrase(flag), "better"_a = better, "side"_a = say(opponent(mover))),
          light_line(flag.line),
          flag.fault == solver::Fault::LostAnyway ? Tone::Neutral : Tone::Foul};
}

}  // namespace stonelens::explain
