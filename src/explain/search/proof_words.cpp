#include "explain/search/proof_words.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "explain/decision/perfect_words.hpp"
#include "rules/fouls.hpp"

namespace stonelens::explain {
namespace {

using solver::Verdict;
using solver::WinKind;

std::string_view means_of(WinKind kind) {
  return kind == WinKind::Vcf ? "by fours (VCF)" : "by threats (VCT)";
}

std::string_view cut_short(bool stopped, bool out_of_memory = false) {
  if (stopped) return "Stopped";
  return out_of_memory ? "Out of memory" : "Out of time";
}

std::string moves_in(std::span<const Move> line) {
  return counted(std::ssize(line), "move");
}

}  // namespace

Statement describe_win(const solver::WinSearch& search, WinKind kind, Side attacker, bool stopped,
                       const Voice& say) {
  if (search.verdict == Verdict::None)
    return {fmt::format("{} has no win {}. Every try was refuted.", say(attacker), means_of(kind))};
  const std::vector<Move> line = search.main_line();
  if (line.empty())
    return {fmt::format("{}. Whether {} has a win {} is unknown.",
                        cut_short(stopped, search.is_out_of_memory), say(attacker),
                        means_of(kind))};
  return {fmt::format("{} wins {}, starting with {}.", say(attacker), means_of(kind),
                      say(line.front())),
          light_line(line), Tone::Attack};
}

std::string ending_in_words(std::span<const Move> line, Side attacker, const Voice& say) {
  if (line.empty()) return "";
  const std::string last = say(line.back());
  if (line.back().side == attacker)
    return fmt::format("{} makes five on {} at move {}.", say(attacker), last, line.size());
  return fmt::format("At move {} Black's only block, {}, is forbidden.", line.size(), last);
}

Statement describe_defenses(const solver::Defenses& defenses, Side defender, bool stopped,
                            const Voice& say) {
  const std::string attacker = say(opponent(defender));
  const std::string_view means = means_of(defenses.kind);
  if (defenses.threat.verdict == Verdict::None)
    return {fmt::format("{} threatens no win {}.", attacker, means)};
  if (defenses.threat.verdict == Verdict::OutOfBudget) {
    return {fmt::format("{}. Whether {} threatens a win {} is unknown.",
                        cut_short(stopped, defenses.threat.is_out_of_memory), attacker, means)};
  }
  const auto holding = std::ssize(defenses.lasting());
  std::string answer = fmt::format("{}{} {} it.", defenses.unknown.empty() ? "" : "At least ",
                                   counted(holding, "move"), holding == 1 ? "stops" : "stop");
  if (holding == 0)
    answer = defenses.unknown.empty() ? "No move stops it." : "No defense is proven.";
  if (holding == 0 && defenses.unknown.empty() && !defenses.delays.empty())
    answer = fmt::format("No quiet move stops it; {} put it off.",
                         defenses.delays.size() == 1 ? "a four can" : "fours can");
  if (!defenses.unknown.empty())
    answer += fmt::format(" {}, with {} not settled.", cut_short(stopped),
                          counted(std::ssize(defenses.unknown), "move"));
  const std::vector<Move> threat = defenses.threat.main_line();
  if (threat.size() > 1)
    return {fmt::format("{} threatens a win {}. {}", attacker, means, answer), light_line(threat),
            Tone::Defense};
  const Point five = *threat.front().point;
  if (holding == 0 && foul_at(defenses.threat.proof->position(), five, defender))
    answer = "The block is forbidden.";
  return {fmt::format("{} threatens to make five on {}. {}", attacker, say(five), answer),
          light_line(threat), Tone::Defense};
}

std::string worth_in_words(const solver::Worth& worth) {
  const std::string result(to_string(worth.value));
  return worth.plies ? fmt::format("{} in {}", result, *worth.plies) : result;
}

Tone tone_of(solver::Value value) {
  if (value == solver::Value::Draw) return Tone::Neutral;
  return value == solver::Value::Win ? Tone::Chosen : Tone::Foul;
}

Statement describe_perfect_play(const solver::PerfectPlay& play, Side mover, bool stopped,
                                const Voice& say) {
  if (!play.worth)
    return {fmt::format("{}. The value of this position is unknown.", cut_short(stopped))};
  return {value_in_words(play.worth, mover, say), light_line(play.line),
          tone_of(play.worth->value)};
}

Statement describe_flag(const solver::Flag& flag, Side mover, const Voice& say) {
  constexpr std::size_t kMostNamed = 4;
  std::vector<Point> named = flag.better;
  named.resize(std::min(named.size(), kMostNamed));
  std::ranges::sort(named, {}, [&](Point point) { return say.rank(point); });
  std::vector<std::string> names;
  names.reserve(named.size());
  for (const Point point : named) names.push_back(say(point));
  const std::string better = listed(names, "or");
  const std::string other = say(opponent(mover));
  Statement statement{.highlight = light_line(flag.line), .tone = Tone::Foul};
  switch (flag.fault) {
    case solver::Fault::ThrowsAwayWin:
      statement.text = fmt::format("This throws away a win: {} would win.", better);
      break;
    case solver::Fault::ThrowsAwayDraw:
      statement.text =
          fmt::format("This throws away a draw: {} now wins, where {} would hold.", other, better);
      break;
    case solver::Fault::MissesForcedWin:
      statement.text =
          fmt::format("This misses a forced win: {} wins in {}.", better, moves_in(flag.line));
      break;
    case solver::Fault::AllowsForcedWin:
      statement.text =
          fmt::format("This allows {} a forced win{}.", other,
                      better.empty() ? "" : fmt::format(", which {} would stop", better));
      break;
    case solver::Fault::LostAnyway:
      statement.text =
          fmt::format("{} has a forced win after this, and after any other move.", other);
      statement.tone = Tone::Neutral;
      break;
  }
  return statement;
}

}  // namespace stonelens::explain
