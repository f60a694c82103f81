
#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/game/foul_words.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/inputs.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

Json reason_json(const explain::Reason& reason, Size size) {
  Json node = {
      {"text", reason.statement.text}, {"ghosts", Json::array()}, {"because", Json::array()}};
  for (const explain::Ghost& ghost : reason.statement.highlight.ghosts)
    node["ghosts"].push_back(to_string(ghost.point, size));
  for (const explain::Reason& next : reason.because)
    node["because"].push_back(reason_json(next, size));
  return node;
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
  answer["forbidden"] = Json::array();
  answer["look_alikes"] = Json::array();
  for (const Judgement& foul : survey.forbidden)
    answer["forbidden"].push_back(
        {{"point", to_string(foul.point, size)}, {"kind", to_json(foul.foul)}});
  for (const Judgement& legal : survey.look_alikes)
    answer["look_alikes"].push_back(to_string(legal.point, size));
  if (why) {
    answer["why"] = {
        {"point", to_string(*why, size)},
        {"kind", to_json(position.board.is_empty(*why) ? foul_at(position, *why) : std::nullopt)}};
    answer["why"].update(
        reason_json(explain::why_forbidden(position, *why, explain::Voice(position.rules)), size));
  }
  if (!request.forbidden.compare) return answer;
  answer["disagreements"] = Json::array();
  for (const Disagreement& each : compare_foul_rules(position.board)) {
    answer["disagreements"].push_back({{"point", to_string(each.point, size)},
                                       {"casual", to_json(each.casual)},
                                       {"renju", to_json(each.renju)}});
  }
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
  std::vector<std::string> legal;
  legal.reserve(survey.look_alikes.size());
  for (const Judgement& each : survey.look_alikes) legal.push_back(say(each.point));
  if (!legal.empty())
    text += tr("Legal, although they look like fouls: {points}", "points"_a = joined(legal, " ")) +
            "\n";
  if (request.forbidden.compare) {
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
  const auto why = point_in("--why", request.forbidden.why, game.position().rules.size);
  if (!why) return fail(why.error());
  return request.json ? to_text(as_json(request, game, *why)) : as_text(request, game, *why);
}

}  // namespace stonelens::programs
