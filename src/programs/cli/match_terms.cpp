#include "programs/cli/match_terms.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "programs/cli/files.hpp"
#include "protocol/wire.hpp"

namespace stonelens::programs {
namespace {

using coach::MatchPlan;
using std::chrono::milliseconds;

constexpr std::string_view kOwnEngine = "engine";
constexpr milliseconds kUsualMoveTime{100};
constexpr int kUsualRandomStones = 4;
/// On a smaller board a few random stones often decide the game.
constexpr int kLeastSideForRandomStones = 9;

Result<void> add_openings(const PositionInput& input, std::vector<Game>& openings) {
  for (const Study& study : input.reading.games) {
    const Game& game = openings.emplace_back(game_at(study, study.tree.line_end(NodeId::Root)));
    if (game.outcome().is_over())
      return fail(tr("--openings: game {number} is over already", "number"_a = openings.size()));
    if (study.header.rules != input.study().header.rules) {
      return fail(
          tr("--openings: game {number} is {rules}, unlike the first; give --rule and --size",
             "number"_a = openings.size(), "rules"_a = to_string(study.header.rules)));
    }
  }
  return {};
}

Result<void> add_procedure(const MatchRequest& request, MatchPlan& plan) {
  plan.procedure = find_procedure(*request.procedure);
  if (plan.procedure == nullptr || !plan.procedure->suits(plan.rules)) {
    std::vector<std::string> names;
    for (const Procedure& procedure : all_procedures()) {
      if (procedure.suits(plan.rules)) names.emplace_back(procedure.name);
    }
    if (names.empty())
      return fail(tr("--procedure: {rules} has none", "rules"_a = to_string(plan.rules)));
    return fail(tr("--procedure: {rules} has {names}", "rules"_a = to_string(plan.rules),
                   "names"_a = listed(names)));
  }
  return {};
}

}  // namespace

Result<MatchPlan> terms_for(const Request& request, const PositionInput& input) {
  const MatchRequest& asked = request.match;
  const RuleSet& rules = input.study().header.rules;
  const bool is_roomy = rules.connect >= kFive &&
                        std::min(rules.size.width, rules.size.height) >= kLeastSideForRandomStones;
  MatchPlan plan = {
      .rules = rules,
      .random_stones = asked.random_stones.value_or(is_roomy ? kUsualRandomStones : 0),
      .nodes = asked.nodes,
      .tolerance = milliseconds(asked.tolerance_ms),
      .seed = request.seed.value_or(1),
      .jobs = asked.jobs.value_or(1)};
  if (asked.time_ms) plan.time = milliseconds(*asked.time_ms);
  auto added = request.position.file ? add_openings(input, plan.openings) : Result<void>();
  if (asked.procedure) added = add_procedure(asked, plan);
  if (!added) return fail(added.error());
  return plan;
}

Result<void> make_ready_for_programs(MatchPlan& plan) {
  if (plan.procedure != nullptr && plan.procedure != &swap2_procedure())
    return fail(tr("--procedure: the Gomocup protocol has only Swap2"));
  if (!plan.time && !plan.nodes) {
    plan.time = kUsualMoveTime;
    note(tr("no limit given; assuming --time-ms {time}", "time"_a = kUsualMoveTime.count()));
  }
  return {};
}

Result<coach::Entrant> entrant_for(const std::string& name, const MatchPlan& plan) {
  if (is_program(name)) return coach::Entrant{protocol::printable(name), protocol::Program{name}};
  if (lowercase(name) == kOwnEngine && (plan.time || plan.nodes) && engine::can_play(plan.rules))
    return coach::Entrant{std::string(kOwnEngine), coach::OwnEngine{}};
  const auto player = load_player(name, {.rules = plan.rules});
  if (!player) return fail(player.error());
  return coach::Entrant{std::string((*player)->name), *player};
}

int pairs_for(const MatchRequest& request, const MatchPlan& plan, int usual) {
  const int openings = static_cast<int>(plan.openings.size());
  const int games = request.games.value_or(openings > 0 ? 2 * openings : usual);
  if (games % 2 != 0)
    note(trn("an opening is played with both colors, so {n} game",
             "an opening is played with both colors, so {n} games", games + 1));
  if (openings > 0 && games > 2 * openings) {
    warn(trn("the {n} opening will repeat; equal games make the interval too narrow",
             "the {n} openings will repeat; equal games make the interval too narrow", openings));
  }
  return (games + 1) / 2;
}

}  // namespace stonelens::programs
