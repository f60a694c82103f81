
#include "base/translation.hpp"
#include "explain/decision/perfect_words.hpp"
#include "programs/cli/search.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using solver::PerfectPlay;
using solver::Worth;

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
  if (play.out_of_budget) text += "\n" + tr("Time ran out; raise --time-ms.");
  return text + "\n" + effort_text(play.effort);
}

}  // namespace

Result<std::string> solve_perfect(const Request& request, const Game& game) {
  const Position& position = game.position();
  PerfectPlay play;
  if (game.outcome().is_over()) {
    // The stones alone do not show a foul or two passes.
    play.worth = solver::worth_of_ending(game.outcome().status, position.turn);
  } else {
    if (const auto can = solver::can_solve_perfectly(position); !can) return fail(can.error());
    play = solver::solve_perfectly(position, budget_of(request));
  }
  if (!request.json) return play_text(game, play);
  Json answer = position_fields(game);
  answer["mode"] = "perfect";
  answer.update(worth_fields(play.worth));
  answer["line"] = to_json(play.line, position.rules.size);
  answer["cells"] = Json::object();
  for (const auto& [point, worth] : play.cells)
    answer["cells"][to_string(point, position.rules.size)] = worth_fields(worth);
  answer.update(effort_fields(play.effort));
  return to_text(answer);
}

}  // namespace stonelens::programs
