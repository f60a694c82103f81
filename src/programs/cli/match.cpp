#include "coach/match.hpp"

#include <algorithm>
#include <cstdio>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/match_studies.hpp"
#include "os/interruption.hpp"
#include "programs/ai_input.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/inputs.hpp"
#include "programs/cli/match_report.hpp"
#include "programs/cli/out_file.hpp"
#include "protocol/wire.hpp"

namespace stonelens::programs {
namespace {

namespace fs = std::filesystem;
using std::chrono::milliseconds;

constexpr std::string_view kOwnEngine = "engine";
constexpr milliseconds kUsualMoveTime{100};
constexpr int kUsualGames = 20;
/// A test ends by itself, nearly always long before this.
constexpr int kUsualTestGames = 40'000;
constexpr int kUsualRandomStones = 4;
/// On a smaller board a few random stones often decide the game.
constexpr int kLeastSideForRandomStones = 9;
constexpr std::chrono::seconds kProgressInterval{2};

bool is_program(const std::string& name) {
  if (is_recipe_file(name)) return false;
  if (name.find('/') != std::string::npos) return true;
  std::error_code unknown;
  return !is_built_in_ai(name) && fs::is_regular_file(name, unknown);
}

Result<coach::Entrant> entrant_for(const std::string& name, const coach::MatchPlan& plan) {
  if (is_program(name)) return coach::Entrant{protocol::printable(name), protocol::Program{name}};
  if (lowercase(name) == kOwnEngine && (plan.time || plan.nodes) && engine::can_play(plan.rules))
    return coach::Entrant{std::string(kOwnEngine), coach::OwnEngine{}};
  const auto player = load_player(name, {.rules = plan.rules});
  if (!player) return fail(player.error());
  return coach::Entrant{std::string((*player)->name), *player};
}

Result<void> add_entrants(const MatchRequest& request, coach::MatchPlan& plan) {
  const std::array names = {request.first, request.second};
  if (!plan.time && !plan.nodes && std::ranges::any_of(names, is_program)) {
    plan.time = kUsualMoveTime;
    note(tr("no limit given; assuming --time-ms {time}", "time"_a = kUsualMoveTime.count()));
  }
  for (const std::size_t index : {0, 1}) {
    auto entrant = entrant_for(names[index], plan);
    if (!entrant) return fail(entrant.error());
    if (!request.extra_ms.empty()) entrant->extra_time = milliseconds(request.extra_ms[index]);
    if ((plan.time || plan.nodes) && !entrant->has_limits())
      note(tr("{ai} takes no limit on time or nodes", "ai"_a = entrant->name));
    plan.entrants[index] = std::move(*entrant);
  }
  if (!request.extra_ms.empty() && !plan.time) return fail(tr("--extra-ms needs --time-ms"));
  return {};
}

Result<std::vector<Game>> openings_in(const PositionInput& input) {
  std::vector<Game> openings;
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
  return openings;
}

int pairs_for(const MatchRequest& request, const coach::MatchPlan& plan) {
  const int openings = static_cast<int>(plan.openings.size());
  const int usual = plan.sprt ? kUsualTestGames : kUsualGames;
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

Result<coach::MatchPlan> plan_for(const Request& request, const PositionInput& input) {
  const MatchRequest& asked = request.match;
  const RuleSet& rules = input.study().header.rules;
  const bool is_roomy = rules.connect >= kFive &&
                        std::min(rules.size.width, rules.size.height) >= kLeastSideForRandomStones;
  coach::MatchPlan plan = {
      .rules = rules,
      .random_stones = asked.random_stones.value_or(is_roomy ? kUsualRandomStones : 0),
      .nodes = asked.nodes,
      .tolerance = milliseconds(asked.tolerance_ms),
      .seed = request.seed.value_or(1),
      .jobs = asked.jobs};
  if (asked.time_ms) plan.time = milliseconds(*asked.time_ms);
  if (!asked.sprt.empty()) {
    plan.sprt = {asked.sprt[0], asked.sprt[1]};
    if (!std::isless(plan.sprt->elo0, plan.sprt->elo1))
      return fail(tr("--sprt: the first lead must be less than the second"));
  }
  if (request.position.file) {
    auto openings = openings_in(input);
    if (!openings) return fail(openings.error());
    plan.openings = std::move(*openings);
  }
  if (const auto added = add_entrants(asked, plan); !added) return fail(added.error());
  plan.pairs = pairs_for(asked, plan);
  return plan;
}

Result<coach::MatchResult> play(const coach::MatchPlan& plan) {
  const os::Interruption interruption;
  auto last_told = std::chrono::steady_clock::now();
  auto result = coach::match(plan, interruption.token(), [&](const coach::MatchResult& so_far) {
    const auto now = std::chrono::steady_clock::now();
    if (now < last_told + kProgressInterval) return;
    last_told = now;
    fmt::print(stderr, "{}\n", standing_text(plan, so_far));
  });
  if (result && result->games.empty())
    return fail(tr("the match was stopped in its first pair of games"));
  return result;
}

}  // namespace

Result<std::string> match(const Request& request, const PositionInput& input) {
  const auto plan = plan_for(request, input);
  if (!plan) return fail(plan.error());
  if (const auto fit = check_out_for_games(request); !fit) return fail(fit.error());
  const auto result = play(*plan);
  if (!result) return fail(result.error());
  return save_games(
      request, coach::studies_of(*plan, *result),
      request.json ? to_text(match_json(*plan, *result)) : match_text(*plan, *result));
}

}  // namespace stonelens::programs
