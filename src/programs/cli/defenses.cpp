#include "solver/defenses.hpp"

#include "base/translation.hpp"
#include "explain/search/proof_words.hpp"
#include "explain/voice.hpp"
#include "os/interruption.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"
#include "programs/cli/verdicts.hpp"
#include "rules/fouls.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using solver::Defenses;
using solver::Verdict;
using solver::WinKind;

/// Without a mode, the threat is the opponent's VCF if there is one, and else a VCT.
Defenses search_defenses(const Game& game, const std::optional<std::string>& mode,
                         solver::Budget budget) {
  if (game.outcome().is_over())
    return {.kind = mode == "vcf" ? WinKind::Vcf : WinKind::Vct,
            .threat = {.verdict = Verdict::None}};
  Defenses first =
      find_holding_moves(game.position(), mode == "vct" ? WinKind::Vct : WinKind::Vcf, budget);
  if (mode || first.threat.verdict != Verdict::None) return first;
  *budget.time -= std::chrono::floor<std::chrono::milliseconds>(first.effort.time);
  Defenses second = find_holding_moves(game.position(), WinKind::Vct, budget);
  second.effort = {first.effort.nodes + second.effort.nodes,
                   first.effort.time + second.effort.time};
  return second;
}

std::vector<Point> losing_among(std::vector<Point> points, const Defenses& found) {
  std::erase_if(points, [&](Point point) { return found.refutation_of(point) == nullptr; });
  return points;
}

std::vector<Point> open_among(std::vector<Point> points, const Defenses& found) {
  std::erase_if(points, [&](Point point) { return found.refutation_of(point) != nullptr; });
  return points;
}

Json as_json(const Game& game, const Defenses& found) {
  const Size size = game.position().rules.size;
  Json answer = position_fields(game, verdict_fields(found.kind, found.threat.verdict));
  answer["threat"] = found.threat.proof ? to_json(found.threat.main_line(), size) : Json();
  answer["defenses"] = to_json(found.defenses, size);
  answer["delays"] = to_json(found.delays, size);
  answer["unknown"] = to_json(found.unknown, size);
  answer["refuted"] = Json::object();
  for (const solver::Refuted& each : found.refuted)
    answer["refuted"][to_string(each.point, size)] = to_json(each.proof->main_line(), size);
  answer["losing"] = to_json(losing_among(found.defenses, found), size);
  answer["losing_lines"] = Json::object();
  for (const solver::Refuted& each : found.losing)
    answer["losing_lines"][to_string(each.point, size)] = to_json(each.proof->main_line(), size);
  answer.update(effort_fields(found.effort));
  return answer;
}

std::string verdict_text(const Game& game, const Defenses& found, const solver::Budget& budget) {
  if (game.outcome().is_over()) return tr("The game is over, so there is nothing to defend.");
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const std::string side = say(opponent(position.turn));
  const std::string win = explain::in_words(found.kind);
  if (found.threat.verdict == Verdict::None)
    return tr("{side} threatens no {win}.", "side"_a = side, "win"_a = win);
  if (!found.threat.proof)
    return tr("It is unknown whether {side} threatens a {win}. {advice}", "side"_a = side,
              "win"_a = win, "advice"_a = advice(budget, found.threat.is_out_of_memory));
  const std::vector<Move> threat = found.threat.main_line();
  std::string text = tr("{side} threatens a {win}:\n  {line}", "side"_a = side, "win"_a = win,
                        "line"_a = explain::line_in_words(threat, say));
  const auto list = [&](const std::string& title, const std::vector<Point>& points) {
    if (!points.empty()) text += "\n" + title + ": " + to_string(points, position.rules.size);
  };
  list(tr("Defenses (+)"), found.holding());
  list(tr("Moves that stop it, and lose in another way (-)"), losing_among(found.defenses, found));
  list(tr("Fours after whose block the threat stands again (4)"), open_among(found.delays, found));
  list(tr("Not decided within the time and memory (?)"), open_among(found.unknown, found));
  if (threat.size() == 1 && foul_at(position, *threat.front().point, position.turn))
    text += "\n" + tr("The block is forbidden.");
  const bool is_lost = found.losing.size() == found.defenses.size() + found.unknown.size();
  text += "\n" + (is_lost ? tr("Every move loses.") : tr("Every other move loses."));
  return budget.stop.stop_requested() ? text + "\n" + tr("The search was stopped.") : text;
}

}  // namespace

Result<std::string> defenses(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  if (const auto can = solver::can_search_wins(game.position().rules); !can)
    return fail(can.error());
  const os::Interruption interruption;
  const solver::Budget budget = request.proof.budget(interruption.token());
  const Defenses found = search_defenses(game, request.proof.mode, budget);
  if (request.json) return to_text(as_json(game, found));
  std::map<Point, char> signs;
  for (const Point point : found.defenses) signs[point] = '+';
  for (const Point point : found.delays) signs[point] = '4';
  for (const Point point : open_among(found.unknown, found)) signs[point] = '?';
  for (const Point point : losing_among(found.defenses, found)) signs[point] = '-';
  return board_text(game, signs) + verdict_text(game, found, budget) + "\n" +
         effort_text(found.effort);
}

}  // namespace stonelens::programs
