#include "coach/tournament.hpp"

#include <algorithm>
#include <cstdio>

#include "base/text.hpp"
#include "base/translation.hpp"
#include "coach/field.hpp"
#include "coach/match_studies.hpp"
#include "coach/tournament_words.hpp"
#include "formats/small_text.hpp"
#include "os/interruption.hpp"
#include "os/paths.hpp"
#include "programs/cli/files.hpp"
#include "programs/cli/match_terms.hpp"
#include "programs/cli/output.hpp"

namespace stonelens::programs {
namespace {

using coach::Placing;
using coach::TournamentPlan;
using coach::TournamentResult;

bool is_bot_entry(const coach::Entry& entry) {
  return std::holds_alternative<protocol::Program>(entry.entrant.player);
}

/// An AI's name comes before a file or folder of that name. Programs can change the terms.
Result<coach::Field> field_for(const MatchRequest& request, coach::MatchPlan& terms) {
  coach::Field field;
  std::vector<std::string> names;
  for (const std::string& player : request.players) {
    if (std::error_code missing;
        std::filesystem::exists(player, missing) && !ai::find_player(player, terms.rules)) {
      coach::add_to_field(field, player, formats::read_small_text);
    } else if (player.find_first_of("./\\") != std::string::npos) {
      return fail(tr("there is no file or folder {path}", "path"_a = player));
    } else {
      names.push_back(player);
    }
  }
  if (std::ranges::any_of(field.entries, is_bot_entry)) {
    if (const auto fit = make_ready_for_programs(terms); !fit) return fail(fit.error());
  }
  for (const std::string& name : names) {
    auto entrant = entrant_for(name, terms);
    if (!entrant) return fail(entrant.error());
    field.entries.push_back({std::move(*entrant)});
  }
  return coach::fitted(std::move(field), terms.rules);
}

/// Before the games, so that they are not played in vain.
Result<void> check_table_file(const Request& request) {
  const std::string& csv = request.match.csv;
  if (csv.empty() || csv == kPiped) return {};
  std::error_code unknown;
  const auto folder = os::full_path(csv).parent_path();
  if (!std::filesystem::is_directory(folder, unknown))
    return fail(tr("--csv: there is no folder {folder}", "folder"_a = folder.string()));
  // As when the name is forgotten, and the next player is taken for it.
  if (std::filesystem::exists(csv, unknown) && extension_of(csv) != ".csv")
    return fail(
        tr("--csv: {file} exists and is no table; give a name that ends in .csv", "file"_a = csv));
  if (is_input(request, csv)) return fail(for_flag("--csv", out_is_input(csv)));
  return {};
}

TournamentResult play_rounds(const TournamentPlan& plan) {
  const os::Interruption interruption(os::Interruption::By::AnyRequestToEnd);
  auto last_told = std::chrono::steady_clock::now();
  return coach::tournament(plan, interruption.token(), [&](const TournamentResult& so_far) {
    const auto now = std::chrono::steady_clock::now();
    if (now < last_told + kProgressInterval) return;
    last_told = now;
    fmt::print(stderr, "{}\n",
               trn("{done} of {n} game", "{done} of {n} games",
                   static_cast<std::int64_t>(plan.games()), "done"_a = so_far.played));
  });
}

// In both tables the name comes last, where its width cannot push a column aside.

std::string ranking_text(const TournamentPlan& plan, const TournamentResult& result) {
  constexpr std::string_view kRow = "{:>3} {:>7} {:>5} {:>5} {:>5} {:>8} {:>6}  {:<15} {}\n";
  std::string text = fmt::format(kRow, "#", tr("points"), tr("won"), tr("drawn"), tr("lost"),
                                 tr("forfeits"), tr("Elo"), "95%", tr("name"));
  for (const Placing& placing : result.ranking) {
    const coach::Score& score = placing.score;
    text +=
        fmt::format(kRow, placing.rank, fmt::format("{:g}", score.points()), score.won, score.drawn,
                    score.lost, score.forfeits, coach::elo_in_words(placing.rating),
                    coach::interval_in_words(placing.rating), plan.entrants[placing.entrant].name);
  }
  return text;
}

std::string cross_table_text(const TournamentPlan& plan, const TournamentResult& result) {
  const std::size_t width = std::to_string(2 * plan.terms.pairs).size() + 2;
  const auto cell = [&](const auto& value) { return fmt::format(" {:>{}}", value, width); };
  std::string text = tr("Points of each row against each column") + "\n" + cell("");
  for (std::size_t column = 1; column <= result.ranking.size(); ++column) text += cell(column);
  for (std::size_t row = 1; const Placing& placing : result.ranking) {
    text += "\n" + cell(row++);
    for (const Placing& other : result.ranking) {
      const coach::Score& score = placing.against[other.entrant];
      text += cell(score.games() == 0 ? "." : fmt::format("{:g}", score.points()));
    }
    text += "  " + plan.entrants[placing.entrant].name;
  }
  return text + "\n";
}

std::string tournament_text(const TournamentPlan& plan, const TournamentResult& result) {
  std::string text = fmt::format(
      "{} {}\n\n{}\n{}",
      trn("{rules}, {n} game.", "{rules}, {n} games.", static_cast<std::int64_t>(result.played),
          "rules"_a = to_string(plan.terms.rules)),
      coach::leaders_in_words(plan, result), ranking_text(plan, result),
      cross_table_text(plan, result));
  for (const Placing& placing : result.ranking) {
    for (const coach::Complaint& complaint : placing.complaints) {
      text +=
          "\n" + coach::complaint_in_words(plan.entrants[placing.entrant].name, complaint) + "\n";
      if (!complaint.first.errors.empty())
        text += fmt::format("{}\n{}\n", tr("Its standard error:"), complaint.first.errors);
    }
  }
  return text;
}

Json placing_json(const Placing& placing, const coach::Field& field,
                  const TournamentResult& result) {
  const coach::Entry& entry = field.entries[placing.entrant];
  const Json against = array_of(result.ranking, [&](const Placing& other) {
    const coach::Score& score = placing.against[other.entrant];
    return score.games() == 0 ? Json() : Json(score.points());
  });
  const Json faults = array_of(placing.complaints, [](const coach::Complaint& complaint) {
    const auto& [loss, reason, errors] = complaint.first;
    return Json{{"kind", loss ? to_string(*loss) : "left_processes"},
                {"games", complaint.count},
                {"first_game", complaint.game + 1},
                {"reason", reason},
                {"stderr", errors}};
  });
  return {{"name", entry.entrant.name},
          {"points", placing.score.points()},
          {"won", placing.score.won},
          {"drawn", placing.score.drawn},
          {"lost", placing.score.lost},
          {"forfeits", placing.score.forfeits},
          {"rank", placing.rank},
          {"elo", placing.rating.elo},
          {"elo_low", or_null(placing.rating.elo_low)},
          {"elo_high", or_null(placing.rating.elo_high)},
          {"file", entry.source.empty() ? Json() : Json(entry.source)},
          {"against", against},
          {"faults", faults}};
}

Json tournament_json(const TournamentPlan& plan, const coach::Field& field,
                     const TournamentResult& result) {
  Json answer = rule_fields(plan.terms.rules);
  answer["games"] = result.played;
  answer["complete"] = result.played == plan.games();
  answer["ranking"] = array_of(result.ranking, placing_json, field, result);
  answer["left_out"] = array_of(field.left_out, [](const coach::LeftOut& file) {
    return Json{{"file", file.source}, {"reason", file.reason}};
  });
  return answer;
}

}  // namespace

Result<std::string> tournament(const Request& request, const PositionInput& input) {
  constexpr int kGamesForAPair = 2;
  const MatchRequest& asked = request.match;
  auto terms = terms_for(request, input);
  if (!terms) return fail(terms.error());
  const auto field = field_for(asked, *terms);
  if (!field) return fail(field.error());
  for (const auto& [source, reason] : field->left_out)
    note(tr("{file} is left out: {reason}", "file"_a = source, "reason"_a = reason));
  terms->jobs = asked.jobs.value_or(os::core_count());
  terms->pairs = pairs_for(asked, *terms, kGamesForAPair);
  TournamentPlan plan = {std::move(*terms)};
  for (const coach::Entry& entry : field->entries) plan.entrants.push_back(entry.entrant);
  const auto fit =
      coach::check(plan).and_then([&] { return check_out_for_games(request); }).and_then([&] {
        return check_table_file(request);
      });
  if (!fit) return fail(fit.error());

  const TournamentResult result = play_rounds(plan);
  if (result.played == 0) return fail(tr("the tournament was stopped in its first games"));
  if (result.played < plan.games())
    warn(tr("the tournament was stopped, so the players have not all had the same opponents"));
  std::string answer =
      request.json ? to_text(tournament_json(plan, *field, result)) : tournament_text(plan, result);
  Result<void> written;
  if (asked.csv == kPiped) {
    answer = coach::tournament_csv(plan, result);
  } else if (!asked.csv.empty()) {
    written = os::write_file_atomically(asked.csv, coach::tournament_csv(plan, result));
  }
  auto saved =
      request.out.empty() ? answer : save_games(request, coach::studies_of(plan, result), answer);
  if (written || !saved) return saved;
  fmt::print(stderr, "{}", answer);
  return fail(not_written(asked.csv, written.error()));
}

}  // namespace stonelens::programs
