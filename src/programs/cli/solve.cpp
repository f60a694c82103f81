#include "base/translation.hpp"
#include "explain/decision/perfect_words.hpp"
#include "explain/search/proof_words.hpp"
#include "explain/voice.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"
#include "rules/fouls.hpp"
#include "rules/notation.hpp"
#include "solver/defenses.hpp"

namespace stonelens::programs {
namespace {

using solver::Defenses;
using solver::PerfectPlay;
using solver::Verdict;
using solver::WinKind;
using solver::Worth;

std::string in_words(WinKind kind) {
  return kind == WinKind::Vcf ? tr("win by fours (VCF)") : tr("win by threats (VCT)");
}

Json verdict_fields(WinKind kind, Verdict verdict) {
  const char* otherwise = verdict == Verdict::None ? "none" : "unknown";
  return {{"mode", kind == WinKind::Vcf ? "vcf" : "vct"},
          {"result", verdict == Verdict::Proven ? "win" : otherwise}};
}

/// Which flag to raise after a search that did not finish.
std::string advice(bool is_out_of_memory) {
  return is_out_of_memory ? tr("Memory ran out; raise --memory-mb.")
                          : tr("Time ran out; raise --time-ms.");
}

Json worth_fields(const std::optional<Worth>& worth) {
  return {{"result", worth ? to_string(worth->value) : "unknown"},
          {"plies", worth ? or_null(worth->plies) : Json()}};
}

char sign_of(const std::optional<Worth>& worth) {
  if (!worth) return '?';
  if (worth->value == solver::Value::Draw) return '=';
  return worth->value == solver::Value::Win ? '+' : '-';
}

std::string play_text(const Game& game, const PerfectPlay& play) {
  if (game.outcome().is_over()) return board_text(game);
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  std::map<Point, char> signs;
  std::vector<std::pair<std::optional<Worth>, std::vector<Point>>> alike;
  for (const auto& [point, worth] : play.cells) {
    signs[point] = sign_of(worth);
    auto same = std::ranges::find(alike, worth, [](const auto& entry) { return entry.first; });
    if (same == alike.end()) same = alike.insert(same, {worth, {}});
    same->second.push_back(point);
  }
  std::string text =
      board_text(game, signs) + explain::value_in_words(play.worth, position.turn, say) + "\n";
  if (!play.line.empty()) text += explain::describe_best_line(play.line, say).text + "\n";
  text += "\n";
  for (const auto& [worth, points] : alike)
    text += fmt::format("  {} {:<20}{}\n", sign_of(worth), explain::in_words(worth), say(points));
  if (play.out_of_budget) text += "\n" + advice(false);
  return text + "\n" + effort_text(play.effort);
}

Result<std::string> solve_perfect(const Request& request, const Game& game) {
  const Position& position = game.position();
  PerfectPlay play;
  if (game.outcome().is_over()) {
    // The stones alone do not show a foul or two passes.
    play.worth = solver::worth_of_ending(game.outcome().status, position.turn);
  } else {
    if (const auto can = solver::can_solve_perfectly(position); !can) return fail(can.error());
    play = solver::solve_perfectly(position, request.proof.budget());
  }
  if (!request.json) return play_text(game, play);
  Json answer = position_fields(game, {{"mode", "perfect"}});
  answer.update(worth_fields(play.worth));
  answer["line"] = to_json(play.line, position.rules.size);
  answer["cells"] = Json::object();
  for (const auto& [point, worth] : play.cells)
    answer["cells"][to_string(point, position.rules.size)] = worth_fields(worth);
  answer.update(effort_fields(play.effort));
  return to_text(answer);
}

std::string verdict_text(const Game& game, WinKind kind, const solver::WinSearch& search) {
  if (game.outcome().is_over()) return tr("The game is over, so there is no win to find.");
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const std::string side = say(position.turn);
  if (search.verdict == Verdict::None)
    return tr("{side} has no {win}.", "side"_a = side, "win"_a = in_words(kind));
  if (!search.proof)
    return tr("It is unknown whether {side} has a {win}. {advice}", "side"_a = side,
              "win"_a = in_words(kind), "advice"_a = advice(search.is_out_of_memory));
  const std::vector<Move> line = search.main_line();
  std::string text = tr("{side} has a {win}:\n  {line}", "side"_a = side,
                        "win"_a = in_words(search.is_shortest ? WinKind::Vcf : kind),
                        "line"_a = explain::line_in_words(line, say));
  if (line.back().side != position.turn)
    text += "\n" + tr("The last move, the only block, is forbidden.");
  if (kind == WinKind::Vcf && !search.is_shortest)
    text += "\n" + tr("The search ended before it could rule out a shorter one.");
  return text;
}

/// Without a mode, the threat is the opponent's VCF if there is one, and else a VCT.
Defenses search_defenses(const Request& request, const Game& game) {
  const std::optional<std::string>& mode = request.proof.mode;
  if (game.outcome().is_over())
    return {.kind = mode == "vcf" ? WinKind::Vcf : WinKind::Vct,
            .threat = {.verdict = Verdict::None}};
  solver::Budget budget = request.proof.budget();
  Defenses first =
      find_defenses(game.position(), mode == "vct" ? WinKind::Vct : WinKind::Vcf, budget);
  if (mode || first.threat.verdict != Verdict::None) return first;
  *budget.time -= std::chrono::floor<std::chrono::milliseconds>(first.effort.time);
  Defenses second = find_defenses(game.position(), WinKind::Vct, budget);
  second.effort = {first.effort.nodes + second.effort.nodes,
                   first.effort.time + second.effort.time};
  return second;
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
  answer.update(effort_fields(found.effort));
  return answer;
}

std::string verdict_text(const Game& game, const Defenses& found) {
  if (game.outcome().is_over()) return tr("The game is over, so there is nothing to defend.");
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const std::string side = say(opponent(position.turn));
  const std::string win = in_words(found.kind);
  if (found.threat.verdict == Verdict::None)
    return tr("{side} threatens no {win}.", "side"_a = side, "win"_a = win);
  if (!found.threat.proof)
    return tr("It is unknown whether {side} threatens a {win}. {advice}", "side"_a = side,
              "win"_a = win, "advice"_a = advice(found.threat.is_out_of_memory));
  const std::vector<Move> threat = found.threat.main_line();
  std::string text = tr("{side} threatens a {win}:\n  {line}", "side"_a = side, "win"_a = win,
                        "line"_a = explain::line_in_words(threat, say));
  const auto list = [&](const std::string& title, const std::vector<Point>& points) {
    if (!points.empty()) text += "\n" + title + ": " + to_string(points, position.rules.size);
  };
  list(tr("Defenses (+)"), found.lasting());
  list(tr("Fours after whose block the threat stands again (4)"), found.delays);
  list(tr("Not decided within the time and memory (?)"), found.unknown);
  if (threat.size() == 1 && foul_at(position, *threat.front().point, position.turn))
    text += "\n" + tr("The block is forbidden.");
  const bool is_lost = found.defenses.empty() && found.unknown.empty();
  return text + "\n" + (is_lost ? tr("Every move loses.") : tr("Every other move loses."));
}

}  // namespace

Result<std::string> solve(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  if (request.proof.mode == "perfect") return solve_perfect(request, game);
  const WinKind kind = request.proof.mode == "vcf" ? WinKind::Vcf : WinKind::Vct;
  const Position& position = game.position();
  if (const auto can = solver::can_search_wins(position.rules); !can) return fail(can.error());
  solver::WinSearch search{.verdict = Verdict::None};
  if (!game.outcome().is_over()) search = find_win(position, kind, request.proof.budget());
  if (!request.json)
    return board_text(game) + verdict_text(game, kind, search) + "\n" + effort_text(search.effort);
  Json answer = position_fields(game, verdict_fields(kind, search.verdict));
  answer["line"] = to_json(search.main_line(), position.rules.size);
  answer["shortest"] = search.is_shortest;
  answer.update(effort_fields(search.effort));
  return to_text(answer);
}

Result<std::string> defenses(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  if (const auto can = solver::can_search_wins(game.position().rules); !can)
    return fail(can.error());
  const Defenses found = search_defenses(request, game);
  if (request.json) return to_text(as_json(game, found));
  std::map<Point, char> signs;
  for (const Point point : found.defenses) signs[point] = '+';
  for (const Point point : found.delays) signs[point] = '4';
  for (const Point point : found.unknown) signs[point] = '?';
  return board_text(game, signs) + verdict_text(game, found) + "\n" + effort_text(found.effort);
}

}  // namespace stonelens::programs
