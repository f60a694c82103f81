#include "solver/defenses.hpp"

#include "base/translation.hpp"
#include "explain/search/proof_words.hpp"
#include "explain/voice.hpp"
#include "programs/cli/search.hpp"
#include "rules/fouls.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using solver::Defenses;
using solver::Verdict;
using solver::WinKind;

/// Without a mode, the threat is the opponent's VCF if there is one, and else a VCT.
Defenses search(const Request& request, const Game& game) {
  const std::optional<WinKind> asked = win_kind(request.proof.mode);
  if (game.outcome().is_over()) {
    return {.kind = asked.value_or(WinKind::Vct), .threat = {.verdict = Verdict::None}};
  }
  solver::Budget budget = budget_of(request);
  Defenses first = find_defenses(game.position(), asked.value_or(WinKind::Vcf), budget);
  if (asked || first.threat.verdict != Verdict::None) return first;
  *budget.time -= std::chrono::floor<std::chrono::milliseconds>(first.effort.time);
  Defenses second = find_defenses(game.position(), WinKind::Vct, budget);
  second.effort = {first.effort.nodes + second.effort.nodes,
                   first.effort.time + second.effort.time};
  return second;
}

Json as_json(const Game& game, const Defenses& found) {
  const Size size = game.position().rules.size;
  Json answer = position_fields(game);
  answer["mode"] = mode_name(found.kind);
  answer["result"] = result_name(found.threat.verdict);
  answer["threat"] = found.threat.proof ? to_json(found.threat.main_line(), size) : Json();
  answer["defenses"] = to_json(found.defenses, size);
  answer["delays"] = to_json(found.delays, size);
  answer["unknown"] = to_json(found.unknown, size);
  answer["refuted"] = Json::object();
  for (const solver::Refuted& each : found.refuted) {
    answer["refuted"][to_string(each.point, size)] = to_json(each.proof->main_line(), size);
  }
  answer.update(effort_fields(found.effort));
  return answer;
}

std::string verdict_text(const Game& game, const Defenses& found) {
  if (game.outcome().is_over())
    return tr("The game is over, so there is nothing to defend.") + "\n";
  const Position& position = game.position();
  const Size size = position.rules.size;
  const explain::Voice say(position.rules);
  const std::string side = say(opponent(position.turn));
  if (found.threat.verdict == Verdict::None) {
    return tr("{side} threatens no {win}.", "side"_a = side, "win"_a = in_words(found.kind)) + "\n";
  }
  if (!found.threat.proof) {
    return tr("It is unknown whether {side} threatens a {win}. {advice}", "side"_a = side,
              "win"_a = in_words(found.kind), "advice"_a = advice(found.threat)) +
           "\n";
  }
  const std::vector<Move> threat = found.threat.main_line();
  std::string text =
      tr("{side} threatens a {win}:\n  {line}", "side"_a = side, "win"_a = in_words(found.kind),
         "line"_a = explain::line_in_words(threat, say)) +
      "\n";
  const auto list = [&](std::string_view title, const std::vector<Point>& points) {
    if (!points.empty()) text += fmt::format("{}: {}\n", title, to_string(points, size));
  };
  list(tr("Defenses (+)"), found.lasting());
  list(tr("Fours after whose block the threat stands again (4)"), found.delays);
  list(tr("Not decided within the time and memory (?)"), found.unknown);
  if (threat.size() == 1 && foul_at(position, *threat.front().point, position.turn))
    text += tr("The block is forbidden.") + "\n";
  const bool is_lost = found.defenses.empty() && found.unknown.empty();
  return text + (is_lost ? tr("Every move loses.") + "\n" : tr("Every other move loses.") + "\n");
}

}  // namespace

Result<std::string> defenses(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  if (const auto can = solver::can_search_wins(game.position().rules); !can) {
    return fail(can.error());
  }
  const Defenses found = search(request, game);
  if (request.json) return to_text(as_json(game, found));
  std::map<Point, char> signs;
  for (const Point point : found.defenses) signs[point] = '+';
  for (const Point point : found.delays) signs[point] = '4';
  for (const Point point : found.unknown) signs[point] = '?';
  return board_text(game, signs) + verdict_text(game, found) + effort_text(found.effort);
}

}  // namespace stonelens::programs
