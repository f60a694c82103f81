#include "base/translation.hpp"
#include "explain/game/game_words.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {

Result<std::string> threats(const Request& request, const PositionInput& input) {
  const Game game = game_at(input.study(), input.node);
  const Position& position = game.position();
  const explain::Voice say(position.rules);
  Json list = Json::array();
  std::string text;
  for (const Side side : {position.turn, opponent(position.turn)}) {
    for (const Threat& threat : find_threats(position, side)) {
      const std::string sentence = explain::describe(threat, position, say).text;
      list.push_back({{"side", to_string(side)},
                      {"kind", to_string(threat.kind)},
                      {"move", to_json(threat.move, position.rules.size)},
                      {"text", sentence}});
      text += sentence + "\n";
    }
  }
  if (!request.json)
    return board_text(game) +
           (text.empty() ? tr("Neither side has a threat, and no move would make one.") + "\n"
                         : text);
  Json answer = position_fields(game);
  answer["threats"] = std::move(list);
  return to_text(answer);
}

}  // namespace stonelens::programs
