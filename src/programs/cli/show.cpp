#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/game/game_words.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"

namespace stonelens::programs {
namespace {

// In the order of `InfoField`.
constexpr std::array kInfoLabels = {
    msg("Name"),    msg("Black"), msg("Black rank"), msg("White"),   msg("White rank"),
    msg("Event"),   msg("Round"), msg("Date"),       msg("Place"),   msg("Result"),
    msg("Opening"), msg("Rule"),  msg("Source"),     msg("Comment"), msg("Swaps")};

/// "black_rank"
std::string json_name_of(InfoField field) {
  std::string name = lowercase(kInfoLabels[static_cast<std::size_t>(field)].english);
  std::ranges::replace(name, ' ', '_');
  return name;
}

std::vector<std::string> comments_of(const Tree& tree) {
  std::vector<std::string> comments;
  for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.next_in_order(node)) {
    if (!tree.notes(node).comment.empty()) comments.push_back(tree.notes(node).comment);
  }
  return comments;
}

const Opening* opening_in(const Game& game) {
  return game.position().rules.connect == kFive ? find_opening(game) : nullptr;
}

Json as_json(const PositionInput& input, const Game& game) {
  const Study& study = input.study();
  const Board& board = game.position().board;
  const Opening* opening = opening_in(game);
  const auto unreachable = explain::unreachable_in_words(game, explain::Voice(study.header.rules));
  Json answer = position_fields(game);
  answer["black"] = to_json(board.find(Cell::Black), board.size());
  answer["white"] = to_json(board.find(Cell::White), board.size());
  answer["ply"] = game.moves().size();
  answer["unreachable"] = or_null(unreachable);
  answer["opening"] = opening == nullptr ? Json()
                                         : Json{{"code", opening->code},
                                                {"name", opening->name},
                                                {"kanji", opening->kanji},
                                                {"english", opening->english}};
  answer["format"] = input.reading.format == nullptr ? Json() : Json(input.reading.format->name);
  answer["games"] = input.reading.games.size();
  answer["nodes"] = count_moves(study.tree);
  answer["mainline"] = to_json(main_line(study.tree), board.size());
  answer["comments"] = comments_of(study.tree);
  answer["info"] = Json::object();
  for (const auto& [field, text] : study.header.info.entries())
    answer["info"][json_name_of(field)] = text;
  return answer;
}

}  // namespace

Result<std::string> show(const Request& request, const PositionInput& input) {
  const Study& study = input.study();
  const Game game = game_at(study, input.node);
  if (request.json) return to_text(as_json(input, game));

  std::string text = board_text(game);
  const auto add = [&](const std::string& line) { text += line + "\n"; };
  if (const std::size_t games = input.reading.games.size(); games > 1)
    add(tr("Game {number} of {count}", "number"_a = input.game + 1, "count"_a = games));
  for (const auto& [field, value] : study.header.info.entries())
    add(tr(kInfoLabels[static_cast<std::size_t>(field)]) + ": " + value);
  if (const Opening* opening = opening_in(game))
    add(tr("Renju opening: {opening}", "opening"_a = explain::in_words(*opening)));
  const std::vector<std::string> line = to_json(main_line(study.tree), study.header.rules.size);
  if (!line.empty()) add(tr("Main line: {moves}", "moves"_a = joined(line, " ")));
  const auto moves = static_cast<std::int64_t>(count_moves(study.tree));
  if (moves > std::ssize(line))
    add(trn("With the variations: {n} move", "With the variations: {n} moves", moves));
  if (const std::string& note = study.tree.notes(input.node).comment; !note.empty())
    add(tr("Note: {text}", "text"_a = note));
  return text;
}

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
  if (request.json) return to_text(position_fields(game, {{"threats", list}}));
  if (text.empty()) text = tr("Neither side has a threat, and no move would make one.") + "\n";
  return board_text(game) + text;
}

}  // namespace stonelens::programs
