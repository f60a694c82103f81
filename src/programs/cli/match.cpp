#include "coach/match.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/match_studies.hpp"
#include "explain/wording.hpp"
#include "os/interruption.hpp"
#include "programs/cli/commands.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/match_terms.hpp"
#include "programs/cli/output.hpp"
#include "programs/input.hpp"

namespace stonelens::programs {
namespace {

using coach::Loss;
using coach::MatchPlan;
using coach::MatchResult;
using std::chrono::milliseconds;

constexpr int kUsualGames = 20;
/// A test ends by itself, nearly always long before this.
constexpr int kUsualTestGames = 40'000;
constexpr std::size_t kMostRemarks = 10;

int lost(const coach::Standing& standing, Loss loss) {
  return standing.losses[static_cast<std::size_t>(loss)];
}

double mean_time(const coach::Usage& usage) {
  return usage.time.count() / static_cast<double>(std::max<std::int64_t>(usage.moves, 1));
}

std::string elo_text(const coach::Rating& rating) {
  const auto whole = [](double elo) { return fmt::format("{:+}", std::lround(elo)); };
  if (!rating.elo_high) return tr("Elo at least {elo} (95%)", "elo"_a = whole(*rating.elo_low));
  if (!rating.elo_low) return tr("Elo at most {elo} (95%)", "elo"_a = whole(*rating.elo_high));
  return tr("Elo {elo} (95%: {low} to {high})", "elo"_a = whole(rating.elo),
            "low"_a = whole(*rating.elo_low), "high"_a = whole(*rating.elo_high));
}

std::string sprt_text(const coach::Sprt& test, const coach::PairCounts& pairs) {
  const double evidence = test.evidence(pairs);
  const std::string verdict =
      std::abs(evidence) < coach::Sprt::kBound
          ? tr("undecided")
          : tr("{elo:+g} is accepted", "elo"_a = evidence > 0 ? test.elo1 : test.elo0);
  return tr("Test of {elo0:+g} against {elo1:+g} Elo: {verdict} (LLR {llr:.2f} of {bound:.2f}).",
            "elo0"_a = test.elo0, "elo1"_a = test.elo1, "verdict"_a = verdict, "llr"_a = evidence,
            "bound"_a = coach::Sprt::kBound);
}

std::string losses_text(Loss loss, int count) {
  switch (loss) {
    case Loss::Foul: return tr("{count} by foul", "count"_a = count);
    case Loss::IllegalMove: return tr("{count} by illegal move", "count"_a = count);
    case Loss::Resignation: return tr("{count} by resignation", "count"_a = count);
    case Loss::Time: return tr("{count} by time", "count"_a = count);
    case Loss::Crash: return tr("{count} by crash", "count"_a = count);
    default: return tr("{count} by refusal", "count"_a = count);
  }
}

std::string entrant_text(const coach::Entrant& entrant, const coach::Standing& standing,
                         const RuleSet& rules) {
  const coach::Usage& usage = standing.usage;
  std::vector<std::string> figures = {
      trn("{n} move, of {mean:.1f} ms on average and {most:.0f} at most",
          "{n} moves, of {mean:.1f} ms on average and {most:.0f} at most", usage.moves,
          "mean"_a = mean_time(usage), "most"_a = usage.longest.count())};
  if (usage.late_moves > 0)
    figures.push_back(trn("{n} past the time", "{n} past the time", usage.late_moves));
  if (usage.nodes > 0)
    figures.push_back(trn("{n} node a move", "{n} nodes a move",
                          static_cast<std::int64_t>(usage.nodes / usage.moves)));
  std::vector<std::string> causes;
  for (const Loss loss : coach::kLosses) {
    if (loss != Loss::Line && lost(standing, loss) > 0)
      causes.push_back(losses_text(loss, lost(standing, loss)));
  }
  std::string text = fmt::format(
      "{}\n  {}\n  {}.\n", entrant.name,
      explain::filled(rules.is_tic_tac_toe() ? msg("Won {black} as X and {white} as O.")
                                             : msg("Won {black} as Black and {white} as White."),
                      "black"_a = standing.won_as_black,
                      "white"_a = standing.won - standing.won_as_black),
      joined(figures, "; "));
  if (!causes.empty()) text += "  " + tr("Lost {games}.", "games"_a = listed(causes)) + "\n";
  return text;
}

Json entrant_json(const coach::Entrant& entrant, const coach::Standing& standing) {
  Json losses = Json::object();
  for (const Loss loss : coach::kLosses)
    losses[std::string(to_string(loss))] = lost(standing, loss);
  const coach::Usage& usage = standing.usage;
  return {{"name", entrant.name},
          {"won", standing.won},
          {"won_as_black", standing.won_as_black},
          {"lost_by", losses},
          {"moves", usage.moves},
          {"mean_ms", mean_time(usage)},
          {"max_ms", usage.longest.count()},
          {"late_moves", usage.late_moves},
          {"nodes", usage.nodes}};
}

std::vector<std::string> remarks_of(const MatchResult& result) {
  std::vector<std::string> remarks;
  for (std::size_t number = 1; const coach::MatchGame& game : result.games) {
    if (!game.remark.empty())
      remarks.push_back(
          tr("game {number}: {remark}", "number"_a = number, "remark"_a = game.remark));
    ++number;
  }
  return remarks;
}

std::string first_errors(const MatchResult& result) {
  const auto game =
      std::ranges::find_if(result.games, [](const auto& each) { return !each.errors.empty(); });
  return game == result.games.end() ? "" : game->errors;
}

/// One line, which also tells the progress.
std::string standing_text(const MatchPlan& plan, const MatchResult& result) {
  const coach::Rating rating = coach::rating_of(result.pairs);
  return trn("{n} game: {won} won, {drawn} drawn, {lost} lost. Score {score:.1f}%, {elo}.",
             "{n} games: {won} won, {drawn} drawn, {lost} lost. Score {score:.1f}%, {elo}.",
             std::ssize(result.games), "won"_a = result.standings[0].won, "drawn"_a = result.drawn,
             "lost"_a = result.standings[1].won, "score"_a = 100 * rating.score,
             "elo"_a = elo_text(rating)) +
         (plan.sprt ? " " + sprt_text(*plan.sprt, result.pairs) : "");
}

std::string match_text(const MatchPlan& plan, const MatchResult& result) {
  std::string text = tr("{rules}. {first} against {second}.", "rules"_a = to_string(plan.rules),
                        "first"_a = plan.entrants[0].name, "second"_a = plan.entrants[1].name) +
                     "\n" + standing_text(plan, result) + "\n\n";
  for (const std::size_t entrant : {0, 1})
    text += entrant_text(plan.entrants[entrant], result.standings[entrant], plan.rules);
  std::vector<std::string> remarks = remarks_of(result);
  if (remarks.size() > kMostRemarks) {
    remarks[kMostRemarks] = tr("and {count} more", "count"_a = remarks.size() - kMostRemarks);
    remarks.resize(kMostRemarks + 1);
  }
  if (!remarks.empty()) text += fmt::format("\n{}\n", joined(remarks, "\n"));
  if (const std::string errors = first_errors(result); !errors.empty())
    text += fmt::format("\n{}\n{}\n", tr("Standard error at the first forfeit:"), errors);
  return text;
}

Json match_json(const MatchPlan& plan, const MatchResult& result) {
  const coach::Rating rating = coach::rating_of(result.pairs);

  Json answer = rule_fields(plan.rules);
  answer.update({{"games", result.games.size()},
                 {"won", result.standings[0].won},
                 {"drawn", result.drawn},
                 {"lost", result.standings[1].won},
                 {"pairs", result.pairs},
                 {"score", rating.score},
                 {"elo", rating.elo},
                 {"elo_low", or_null(rating.elo_low)},
                 {"elo_high", or_null(rating.elo_high)},
                 {"players", Json::array({entrant_json(plan.entrants[0], result.standings[0]),
                                          entrant_json(plan.entrants[1], result.standings[1])})},
                 {"remarks", remarks_of(result)}});
  if (const std::string errors = first_errors(result); !errors.empty()) answer["stderr"] = errors;
  if (plan.sprt) {
    const double evidence = plan.sprt->evidence(result.pairs);
    const char* accepted = evidence > 0 ? "elo1" : "elo0";
    answer["sprt"] = {
        {"elo0", plan.sprt->elo0},
        {"elo1", plan.sprt->elo1},
        {"llr", evidence},
        {"bound", coach::Sprt::kBound},
        {"accepted", std::abs(evidence) < coach::Sprt::kBound ? "undecided" : accepted}};
  }
  return answer;
}

Result<void> add_entrants(const MatchRequest& request, MatchPlan& plan) {
  const std::array names = {request.first, request.second};
  if (std::ranges::any_of(names, is_program)) {
    if (auto fit = make_ready_for_programs(plan); !fit) return fit;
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

Result<MatchPlan> plan_for(const Request& request, const PositionInput& input) {
  const MatchRequest& asked = request.match;
  auto plan = terms_for(request, input);
  if (!plan) return plan;
  if (!asked.sprt.empty()) {
    plan->sprt = {asked.sprt[0], asked.sprt[1]};
    if (!std::isless(plan->sprt->elo0, plan->sprt->elo1))
      return fail(tr("--sprt: the first lead must be less than the second"));
  }
  if (const auto added = add_entrants(asked, *plan); !added) return fail(added.error());
  plan->pairs = pairs_for(asked, *plan, plan->sprt ? kUsualTestGames : kUsualGames);
  return plan;
}

Result<MatchResult> play(const MatchPlan& plan) {
  const os::Interruption interruption;
  auto last_told = std::chrono::steady_clock::now();
  return coach::match(plan, interruption.token(), [&](const MatchResult& so_far) {
    const auto now = std::chrono::steady_clock::now();
    if (now < last_told + kProgressInterval) return;
    last_told = now;
    fmt::print(stderr, "{}\n", standing_text(plan, so_far));
  });
}

}  // namespace

Result<std::string> match(const Request& request, const PositionInput& input) {
  const auto plan = plan_for(request, input);
  if (!plan) return fail(plan.error());
  if (const auto fit = check_out_for_games(request); !fit) return fail(fit.error());
  const auto result = play(*plan);
  if (!result) return fail(result.error());
  if (result->games.empty()) return fail(tr("the match was stopped in its first pair of games"));
  return save_games(
      request, coach::studies_of(*plan, *result),
      request.json ? to_text(match_json(*plan, *result)) : match_text(*plan, *result));
}

}  // namespace stonelens::programs
