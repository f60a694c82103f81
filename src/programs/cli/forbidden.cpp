#include "base/translation.hpp"
#include "explain/game/foul_words.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

Json reason_json(const explain::Reason& reason, Size size) {
  const auto name = [&](const explain::Ghost& ghost) { return to_string(ghost.point, size); };
  return {{"text", reason.statement.text},
          {"ghosts", array_of(reason.statement.highlight.ghosts, name)},
          {"because", array_of(reason.because, reason_json, size)}};
}

std::string reason_text(const explain::Reason& reason, int depth) {
  std::string text = fmt::format("{:{}}{}\n", "", 2 * depth, reason.statement.text);
  for (const explain::Reason& next : reason.because) text += reason_text(next, depth + 1);
  return text;
}

Json as_json(const Request& request, const Game& game, std::optional<Point> why) {
  const Position& position = game.position();
  const Size size = position.rules.size;
  const FoulSurvey survey = survey_fouls(position);
  Json answer = position_fields(game);
  const auto name = [&](const auto& judged) { return to_string(judged.point, size); };
  answer["forbidden"] = array_of(survey.forbidden, [&](const Judgement& foul) {
    return Json{{"point", name(foul)}, {"kind", to_json(foul.foul)}};
  });
  answer["look_alikes"] = array_of(survey.look_alikes, name);
  if (why) {
    answer["why"] = {
        {"point", to_string(*why, size)},
        {"kind", to_json(position.board.is_empty(*why) ? foul_at(position, *why) : std::nullopt)}};
    answer["why"].update(
        reason_json(explain::why_forbidden(position, *why, explain::Voice(position.rules)), size));
  }
  if (!request.compare) return answer;
  answer["disagreements"] = array_of(compare_foul_rules(position.board), [&](const auto& each) {
    return Json{
        {"point", name(each)}, {"casual", to_json(each.casual)}, {"renju", to_json(each.renju)}};
  });
  return answer;
}

std::string as_text(const Request& request, const Game& game, std::optional<Point> why) {
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  const FoulSurvey survey = survey_fouls(position);
  std::map<Point, char> signs;
  std::string text = survey.forbidden.empty() ? explain::why_no_fouls(position.rules) + "\n"
                                              : tr("Forbidden to Black (#):") + "\n";
  for (const Judgement& foul : survey.forbidden) {
    signs[foul.point] = '#';
    if (foul.foul)
      text += fmt::format("  {:<4}{}\n", say(foul.point), explain::in_words(*foul.foul));
  }
  std::string legal;
  for (const Judgement& each : survey.look_alikes)
    legal += (legal.empty() ? "" : " ") + say(each.point);
  if (!legal.empty())
    text += tr("Legal, although they look like fouls: {points}", "points"_a = legal) + "\n";
  if (request.compare) {
    const auto disagreements = compare_foul_rules(position.board);
    if (disagreements.empty()) text += tr("Casual and renju agree on every point.") + "\n";
    for (const Disagreement& each : disagreements)
      text += explain::describe(each, position, say).text + "\n";
  }
  if (why) text += "\n" + reason_text(explain::why_forbidden(position, *why, say), 0);
  return board_text(game, signs) + text;
}

}  // namespace

Result<std::string> forbidden(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  const auto why = point_in("--why", request.why, game.position().rules.size);
  if (!why) return fail(why.error());
  return request.json ? to_text(as_json(request, game, *why)) : as_text(request, game, *why);
}

}  // namespace stonelens::programs
