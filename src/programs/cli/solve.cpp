
#include "base/translation.hpp"
#include "explain/voice.hpp"
#include "programs/cli/search.hpp"

namespace stonelens::programs {
namespace {

std::string verdict_text(const Game& game, solver::WinKind kind, const solver::WinSearch& search) {
  if (game.outcome().is_over()) return tr("The game is over, so there is no win to find.") + "\n";
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const std::string side = say(position.turn);
  if (search.verdict == solver::Verdict::None) {
    return tr("{side} has no {win}.", "side"_a = side, "win"_a = in_words(kind)) + "\n";
  }
  if (!search.proof) {
    return tr("It is unknown whether {side} has a {win}. {advice}", "side"_a = side,
              "win"_a = in_words(kind), "advice"_a = advice(search)) +
           "\n";
  }
  const std::vector<Move> line = search.main_line();
  std::string text = tr("{side} has a {win}:\n  {line}", "side"_a = side,
                        "win"_a = in_words(search.is_shortest ? solver::WinKind::Vcf : kind),
                        "line"_a = explain::line_in_words(line, say)) +
                     "\n";
  if (line.back().side != position.turn)
    text += tr("The last move, the only block, is forbidden.") + "\n";
  if (kind == solver::WinKind::Vcf && !search.is_shortest) {
    text += tr("The search ended before it could rule out a shorter one.") + "\n";
  }
  return text;
}

Result<std::string> solve_by_threats(const Request& request, const Game& game,
                                     solver::WinKind kind) {
  const Position& position = game.position();
  if (const auto can = solver::can_search_wins(position.rules); !can) return fail(can.error());
  const solver::WinSearch search = game.outcome().is_over()
                                       ? solver::WinSearch{.verdict = solver::Verdict::None}
                                       : find_win(position, kind, budget_of(request));
  if (!request.json) {
    return board_text(game) + verdict_text(game, kind, search) + effort_text(search.effort);
  }
  Json answer = position_fields(game);
  answer["mode"] = mode_name(kind);
  answer["result"] = result_name(search.verdict);
  answer["line"] = to_json(search.main_line(), position.rules.size);
  answer["shortest"] = search.is_shortest;
  answer.update(effort_fields(search.effort));
  return to_text(answer);
}

}  // namespace

Result<std::string> solve(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  if (request.proof.mode == "perfect") return solve_perfect(request, game);
  return solve_by_threats(request, game, win_kind(request.proof.mode).value());
}

}  // namespace stonelens::programs
