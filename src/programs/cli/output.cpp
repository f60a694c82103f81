#include "programs/cli/output.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/game/game_words.hpp"
#include "formats/diagram/diagram.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// In English, since the caption is read back with its diagram.
std::string state_in_caption(const Game& game) {
  const Status status = game.outcome().status;
  if (status == Status::Playing) return capitalized(to_string(game.position().turn)) + " to move";
  if (status == Status::Draw) return "Draw";
  return status == Status::BlackWins ? "Black won" : "White won";
}

}  // namespace

std::string to_text(const Json& answer) {
  return answer.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json to_json(std::span<const Point> points, Size size) {
  return array_of(points, [&](Point point) { return to_string(point, size); });
}

Json to_json(std::span<const Move> line, Size size) {
  return array_of(line, [&](const Move& move) { return to_string(move, size); });
}

Json to_json(std::optional<Point> point, Size size) {
  return point ? Json(to_string(*point, size)) : Json();
}

Json to_json(std::optional<FoulKind> foul) {
  return foul ? Json(to_string(*foul)) : Json();
}

Json rule_fields(const RuleSet& rules) {
  return {{"rule", traits(rules.rule).name},
          {"size", {rules.size.width, rules.size.height}},
          {"connect", rules.connect}};
}

Json position_fields(const Game& game, const Json& more) {
  const Outcome& outcome = game.outcome();
  Json fields = rule_fields(game.position().rules);
  fields["turn"] = to_string(game.position().turn);
  fields["status"] = to_string(outcome.status);
  fields["foul"] = to_json(outcome.foul ? outcome.foul->foul : std::nullopt);
  fields.update(more);
  return fields;
}

Json effort_fields(solver::Effort effort) {
  return {{"nodes", effort.nodes}, {"time_ms", Milliseconds(effort.time).count()}};
}

std::string effort_text(solver::Effort effort) {
  const double time = Milliseconds(effort.time).count();
  return tr("Nodes: {nodes}. Time: {time:.1f} ms.", "nodes"_a = effort.nodes, "time"_a = time) +
         "\n";
}

std::string board_text(const Game& game, const std::map<Point, char>& signs) {
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  std::string text =
      fmt::format("{}, {}. X is Black and O is White.\n\n",
                  formats::diagram::caption_of(position.rules), state_in_caption(game));
  text += formats::diagram::draw_rows(position.board, ".XO", signs) + "\n";
  if (game.outcome().is_over()) text += explain::describe_outcome(game, say).text + "\n";
  if (const auto why = explain::unreachable_in_words(game, say))
    text += tr("No game reaches this position. {reason}", "reason"_a = *why) + "\n";
  return text;
}

}  // namespace stonelens::programs
