#include "programs/cli/output.hpp"

#include <fmt/core.h>

#include "explain/game_words.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {

std::string to_text(const Json& answer) {
  return answer.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json to_json(std::span<const Point> points, Size size) {
  Json names = Json::array();
  for (const Point point : points) names.push_back(to_string(point, size));
  return names;
}

Json to_json(std::optional<Point> point, Size size) {
  return point ? Json(to_string(*point, size)) : Json();
}

Json to_json(std::optional<FoulKind> foul) {
  return foul ? Json(to_string(*foul)) : Json();
}

Json position_fields(const Game& game) {
  const RuleSet& rules = game.position().rules;
  const Outcome& outcome = game.outcome();
  return {{"rule", traits(rules.rule).name},
          {"size", {rules.size.width, rules.size.height}},
          {"connect", rules.connect},
          {"turn", to_string(game.position().turn)},
          {"status", to_string(outcome.status)},
          {"foul", to_json(outcome.foul ? outcome.foul->foul : std::nullopt)}};
}

std::string board_text(const Game& game, const std::map<Point, char>& signs) {
  const Position& position = game.position();
  const Size size = position.rules.size;
  const explain::Voice say(position.rules);
  std::string text = fmt::format("{}, {}. X is Black and O is White.\n\n",
                                 to_string(position.rules), explain::state_in_words(game, say));
  for (int y = 0; y < size.height; ++y) {
    text += fmt::format("{:>3}", size.height - y);
    for (int x = 0; x < size.width; ++x) {
      const auto sign = signs.find({x, y});
      constexpr std::string_view kCells = ".XO";
      text += fmt::format(" {}", sign == signs.end()
                                     ? kCells[static_cast<std::size_t>(position.board[{x, y}])]
                                     : sign->second);
    }
    text += '\n';
  }
  text += "   ";
  for (int x = 0; x < size.width; ++x) text += fmt::format(" {}", static_cast<char>('a' + x));
  text += "\n\n";
  if (game.outcome().is_over()) text += explain::describe_outcome(game, say).text + "\n";
  if (const auto why = explain::unreachable_in_words(game, say))
    text += fmt::format("No game reaches this position. {}\n", *why);
  return text;
}

}  // namespace stonelens::programs
