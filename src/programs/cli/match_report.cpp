#include "programs/cli/match_report.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"

namespace stonelens::programs {
namespace {

using coach::Loss;

using coach::MatchPlan;
using coach::MatchResult;

constexpr std::size_t kMostRemarks = 10;

int lost(const coach::Standing& standing, Loss loss) {
  return standing.losses[static_cast<std::size_t>(loss)];
}

double mean_time(const coach::Usage& usage) {
  return usage.time.count() / static_cast<double>(std::max<std::int64_t>(usage.moves, 1));
}

/// "elo0", "elo1" or "undecided"
std::string_view verdict_for(double evidence) {
  if (std::abs(evidence) < coach::Sprt::kBound) return "undecided";
  return evidence > 0 ? "elo1" : "elo0";
}

std::string elo_text(const coach::Rating& rating) {
  const auto whole = [](double elo) { return fmt::format("{:+}", std::lround(elo)); };
  if (!rating.elo_high) return fmt::format("Elo at least {} (95%)", whole(*rating.elo_low));
  if (!rating.elo_low) return fmt::format("Elo at most {} (95%)", whole(*rating.elo_high));
  return fmt::format("Elo {} (95%: {} to {})", whole(rating.elo), whole(*rating.elo_low),
                     whole(*rating.elo_high));
}

std::string sprt_text(const coach::Sprt& test, const coach::PairCounts& pairs) {
  const double evidence = test.evidence(pairs);
  const bool is_decided = std::abs(evidence) >= coach::Sprt::kBound;
  return fmt::format(
      "Test of {:+g} against {:+g} Elo: {} (LLR {:.2f} of {:.2f}).", test.elo0, test.elo1,
      is_decided ? fmt::format("{:+g} is accepted", evidence > 0 ? test.elo1 : test.elo0)
                 : "undecided",
      evidence, coach::Sprt::kBound);
}

std::string entrant_text(const coach::Entrant& entrant, const coach::Standing& standing) {
  const coach::Usage& usage = standing.usage;
  std::string text = fmt::format(
      "{}\n  Won {} as Black and {} as White.\n  {}, of {:.1f} ms on average and {:.0f} at most",
      entrant.name, standing.won_as_black, standing.won - standing.won_as_black,
      counted(usage.moves, "move"), mean_time(usage), usage.longest.count());
  if (usage.late_moves > 0) text += fmt::format("; {} past the time", usage.late_moves);
  if (usage.nodes > 0) text += fmt::format("; {} nodes a move", usage.nodes / usage.moves);
  std::vector<std::string> causes;
  for (const Loss loss : coach::kLosses) {
    std::string cause(to_string(loss));
    std::ranges::replace(cause, '_', ' ');
    if (loss != Loss::Line && lost(standing, loss) > 0)
      causes.push_back(fmt::format("{} by {}", lost(standing, loss), cause));
  }
  return text + (causes.empty() ? ".\n" : fmt::format(".\n  Lost {}.\n", listed(causes)));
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
    if (!game.remark.empty()) remarks.push_back(fmt::format("game {}: {}", number, game.remark));
    ++number;
  }
  return remarks;
}

}  // namespace

std::string standing_text(const MatchPlan& plan, const MatchResult& result) {
  const coach::Rating rating = coach::rating_of(result.pairs);
  return fmt::format("{}: {} won, {} drawn, {} lost. Score {:.1f}%, {}.{}",
                     counted(std::ssize(result.games), "game"), result.standings[0].won,
                     result.drawn, result.standings[1].won, 100 * rating.score, elo_text(rating),
                     plan.sprt ? " " + sprt_text(*plan.sprt, result.pairs) : "");
}

std::string match_text(const MatchPlan& plan, const MatchResult& result) {
  std::string text =
      fmt::format("{}. {} against {}.\n{}\n\n", to_string(plan.rules), plan.entrants[0].name,
                  plan.entrants[1].name, standing_text(plan, result));
  for (const std::size_t entrant : {0, 1})
    text += entrant_text(plan.entrants[entrant], result.standings[entrant]);
  std::vector<std::string> remarks = remarks_of(result);
  if (remarks.size() > kMostRemarks) {
    remarks[kMostRemarks] = fmt::format("and {} more", remarks.size() - kMostRemarks);
    remarks.resize(kMostRemarks + 1);
  }
  return remarks.empty() ? text : fmt::format("{}\n{}\n", text, joined(remarks, "\n"));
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
  if (plan.sprt) {
    const double evidence = plan.sprt->evidence(result.pairs);
    answer["sprt"] = {{"elo0", plan.sprt->elo0},
                      {"elo1", plan.sprt->elo1},
                      {"llr", evidence},
                      {"bound", coach::Sprt::kBound},
                      {"accepted", verdict_for(evidence)}};
  }
  return answer;
}

}  // namespace stonelens::programs
