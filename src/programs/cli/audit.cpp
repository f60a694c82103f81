#include "coach/audit.hpp"

#include "base/translation.hpp"
#include "explain/wording.hpp"
#include "os/interruption.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "programs/input.hpp"

namespace stonelens::programs {
namespace {

Json game_json(const coach::LostGame& game, Size size) {
  return {{"moves", to_json(game.moves, size)},
          {"copies", game.copies},
          {"mistake", game.mistake + 1},
          {"better", to_json(game.better, size)},
          {"better_is_proven", game.better_is_proven},
          {"blind_spot", game.blind_spot}};
}

Json side_json(const coach::SideAudit& side, Size size) {
  const Json losses = array_of(side.losses, [&](const auto& line) { return to_json(line, size); });
  const Json groups = array_of(side.groups, game_json, size);
  return {{"games", side.games},
          {"won", side.won},
          {"drawn", side.drawn},
          {"lost", side.lost},
          {"losses", losses},
          {"groups", groups},
          {"worst_chance_to_lose", or_null(side.worst_chance_to_lose)}};
}

std::string game_text(const coach::LostGame& game, const explain::Voice& say) {
  std::string line = explain::line_in_words(game.moves, say);
  if (game.copies > 1)
    line += "  " + trn("(and {n} more by symmetry)", "(and {n} more by symmetry)", game.copies - 1);
  if (game.mistake == game.moves.size())
    return fmt::format("\n  {}\n    {}\n", line, game.blind_spot);
  std::string mistake = tr("It went wrong at move {number}, {move}.", "number"_a = game.mistake + 1,
                           "move"_a = say(game.moves[game.mistake]));
  if (const std::string better = say(game.better); !game.better.empty())
    mistake = sentences(
        {mistake, (game.better_is_proven ? tr("Better: {points}.", "points"_a = better)
                                         : tr("Not refuted: {points}.", "points"_a = better))});
  return fmt::format("\n  {}\n    {}\n    {}\n", line, mistake, game.blind_spot);
}

std::string side_text(const coach::Audit& audit, Side color, const explain::Voice& say) {
  const coach::SideAudit& side = audit.as[color];
  std::string result = side.games == 0
                           ? tr("no loss was found.")
                           : trn("{n} game, {won} won, {drawn} drawn, {lost} lost.",
                                 "{n} games, {won} won, {drawn} drawn, {lost} lost.", side.games,
                                 "won"_a = side.won, "drawn"_a = side.drawn, "lost"_a = side.lost);
  if (!audit.exhaustive && side.games == 1 && side.lost == 1)
    result =
        trn("it loses in {n} move.", "it loses in {n} moves.", std::ssize(side.losses.front()));
  std::string text =
      "\n" + tr("As {side}: {result}", "side"_a = say(color), "result"_a = result) + "\n";
  for (const coach::LostGame& game : side.groups) text += game_text(game, say);
  return text;
}

}  // namespace

Result<std::string> audit(const Request& request) {
  const std::string name = request.ai.value_or("");
  PositionFlags flags = request.position;
  // With no game named, an AI that plays only small boards is audited at tic-tac-toe. So is a
  // bot, since only there can the audit try everything.
  if (!flags.is_given() && load_player_or_bot(name, {.rules = kTicTacToe}) &&
      !load_player(name, {}))
    flags.rule = traits(Rule::TicTacToe).name;
  const auto input = load_input(flags);
  if (!input) return fail(input.error());
  const RuleSet& rules = input->study().header.rules;
  const auto found = load_player_or_bot(name, input->study().header);
  if (!found) return fail(found.error());
  const ai::Player& player = **found;
  const os::Interruption interruption;
  const coach::Audit result =
      coach::audit(player, rules, request.proof.budget(interruption.token()));
  const std::string verdict = coach::verdict_in_words(result, player);
  if (!result.failure.empty()) return fail(sentences({verdict, result.failure}));
  if (request.json) {
    Json answer = {{"ai", player.name}};
    answer.update(rule_fields(rules));
    answer.update({{"summary", verdict},
                   {"exhaustive", result.exhaustive},
                   {"out_of_budget", result.out_of_budget},
                   {"as_black", side_json(result.as.black, rules.size)},
                   {"as_white", side_json(result.as.white, rules.size)}});
    answer.update(effort_fields(result.effort));
    return to_text(answer);
  }
  const explain::Voice say(rules);
  return fmt::format("{}. {}\n{}{}", to_string(rules),
                     explain::sentences({coach::chances_in_words(result, player, say), verdict}),
                     side_text(result, Side::Black, say), side_text(result, Side::White, say));
}

}  // namespace stonelens::programs
