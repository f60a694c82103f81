#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "explain/voice.hpp"
#include "print/study_voice.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/output.hpp"
#include "rules/notation.hpp"
#include "study/explorer.hpp"

namespace stonelens::programs {
namespace {

using Selections = std::vector<GameSelection>;

/// A file that names no rule or size is taken to have these, or else those of the first game.
Result<Selections> load_collections(const Request& request, std::optional<RuleSet> rules) {
  const ExploreRequest& asked = request.explore;
  GameFilter filter{.player = asked.player, .opening = asked.opening};
  if (asked.year) {
    const auto years = parse_years(*asked.year);
    if (!years) return fail_in("--year", years.error());
    filter.years = *years;
  }
  Selections selections;
  for (const std::string& file : request.files) {
    auto reading = load_file(file, {.encoding = request.position.encoding, .fallback = rules});
    if (!reading) return fail(reading.error());
    if (!rules) rules = reading->games.front().header.rules;
    tell_doubts(*reading, file + ": ");
    selections.push_back(select_games(index_studies(file, std::move(reading->games)), filter));
  }
  return selections;
}

void note_other_rules(const Selections& selections, const RuleSet& rules) {
  for (const auto& [collection, counts] : selections) {
    const auto others = std::ranges::count_if(
        collection->studies, [&](const auto& game) { return game->header.rules != rules; });
    if (others == 0) continue;
    const RuleSet& other = collection->rules[collection->rules.front() == rules ? 1 : 0];
    note(trn("{file}: {n} game does not count, since it is {other} and not {rules}",
             "{file}: {n} games do not count, since they are not {rules}; the first is {other}",
             others, "file"_a = collection->name, "rules"_a = to_string(rules),
             "other"_a = to_string(other)));
  }
}

Json tally_fields(const GameTally& tally) {
  return {{"games", tally.games},
          {"black_wins", tally.black_wins},
          {"draws", tally.draws},
          {"white_wins", tally.white_wins}};
}

Json note_fields(const LibraryNote& note) {
  return {{"file", note.source}, {"text", note.text}, {"turned", note.is_turned}};
}

Json exploration_json(const Exploration& found, Size size) {
  Json answer = tally_fields(found.tally);
  answer["moves"] = answer["library"] = Json::array();
  for (const ExploredMove& row : found.moves) {
    const auto add = [&](const char* list, const Json& fields) {
      Json entry = {{"move", to_string(row.move, size)}};
      entry.update(fields);
      answer[list].push_back(std::move(entry));
    };
    if (row.tally.games > 0) add("moves", tally_fields(row.tally));
    if (row.library) add("library", note_fields(*row.library));
  }
  answer["comments"] = array_of(found.comments, note_fields);
  return answer;
}

std::string exploration_text(const Exploration& found, const explain::Voice& say) {
  const auto counted_games = [&](const GameTally& tally) {
    return to_string(tally, say(Side::Black), say(Side::White));
  };
  std::string text = (found.tally.games == 0 ? tr("None of the games has this position.")
                                             : counted_games(found.tally)) +
                     "\n";
  for (const ExploredMove& row : found.moves) {
    std::vector<std::string> parts;
    if (row.tally.games > 0) parts.push_back(counted_games(row.tally));
    if (row.library) parts.push_back(to_string(*row.library));
    text += fmt::format("  {:<6}{}\n", say(row.move), joined(parts, "; "));
  }
  for (const LibraryNote& comment : found.comments) text += "\n" + to_string(comment) + "\n";
  return text;
}

}  // namespace

Result<std::string> explore_games(const Request& request) {
  PositionFlags flags = request.position;
  const bool names_no_game = !flags.file && !flags.rule && !flags.size && !flags.connect;
  auto input = names_no_game ? load_position({}) : load_input(flags);
  if (!input) return fail(input.error());
  const auto selections = load_collections(
      request, names_no_game ? std::nullopt : std::optional(input->study().header.rules));
  if (!selections) return fail(selections.error());
  if (names_no_game) {
    const RuleSet& rules = selections->front().collection->rules.front();
    note(tr("no --rule given; assuming {rules}, as in the first game",
            "rules"_a = to_string(rules)));
    flags.rule = traits(rules.rule).name;
    flags.size = to_string(rules.size);
    flags.connect = rules.connect;
    input = load_input(flags);
    if (!input) return fail(input.error());
  }

  const Game game = game_at(input->study(), input->node);
  const RuleSet& rules = game.position().rules;
  note_other_rules(*selections, rules);
  const Exploration found = explore(*selections, game.position());
  if (request.json) return to_text(position_fields(game, exploration_json(found, rules.size)));
  return board_text(game) + "\n" + exploration_text(found, print::voice_for(input->study().header));
}

}  // namespace stonelens::programs
