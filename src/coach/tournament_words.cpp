#include "coach/tournament_words.hpp"

#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"
#include "explain/wording.hpp"
#include "print/csv.hpp"

namespace stonelens::coach {
namespace {

std::string whole_elo(std::optional<double> elo, std::string_view unbounded) {
  return elo ? fmt::format("{:+}", std::lround(*elo)) : std::string(unbounded);
}

std::string csv_elo(std::optional<double> elo) {
  return elo ? std::to_string(std::lround(*elo)) : "";
}

}  // namespace

std::string leaders_in_words(const TournamentPlan& plan, const TournamentResult& result) {
  constexpr std::size_t kMostLeaders = 3;
  if (result.played == 0) return tr("No game has been played.");
  std::vector<std::string> names;
  for (const Placing& placing : result.ranking) {
    if (placing.rank == 1) names.push_back(plan.entrants[placing.entrant].name);
  }
  const bool is_over = result.played == plan.games();
  Message message = is_over ? msg("{names} wins, with {points:g} of {games} points.")
                            : msg("{names} leads, with {points:g} of {games} points.");
  if (names.size() > 1)
    message = is_over ? msg("{names} share first place, with {points:g} of {games} points.")
                      : msg("{names} share the lead.");
  const Score& score = result.ranking.front().score;
  return explain::filled(message, "names"_a = explain::listed_up_to(kMostLeaders, names),
                         "points"_a = score.points(), "games"_a = score.games());
}

std::string complaint_in_words(const std::string& name, const Complaint& complaint) {
  return trn("{name} forfeits {n} game: {reason}.", "{name} forfeits {n} games: {reason}.",
             complaint.count, "name"_a = name, "reason"_a = complaint.first.reason);
}

std::string elo_in_words(const Rating& rating) {
  return whole_elo(rating.elo, "");
}

std::string interval_in_words(const Rating& rating) {
  return tr("{low} to {high}", "low"_a = whole_elo(rating.elo_low, "-∞"),
            "high"_a = whole_elo(rating.elo_high, "+∞"));
}

std::string cut_apart(std::string_view name, std::size_t letters, const TournamentPlan& plan) {
  std::vector<std::size_t> starts;
  for (std::size_t byte = 0; byte <= name.size(); ++byte) {
    if (byte == name.size() || !utf8::is_continuation(name[byte])) starts.push_back(byte);
  }
  const std::size_t length = starts.size() - 1;
  if (length <= letters) return std::string(name);
  const auto part = [&](std::size_t from, std::size_t count) {
    return name.substr(starts[from], starts[from + count] - starts[from]);
  };
  const auto fits_no_other = [&](const auto& fits) {
    return std::ranges::none_of(plan.entrants, [&](const Entrant& other) {
      return other.name != name && fits(other.name);
    });
  };
  // From the middle outward.
  for (std::size_t turn = 0; turn <= letters; ++turn) {
    const std::size_t kept =
        turn % 2 == 0 ? (letters / 2) - (turn / 2) : (letters / 2) + (turn / 2) + 1;
    const std::string_view head = part(0, kept);
    const std::string_view tail = part(length - letters + kept, letters - kept);
    if (fits_no_other([&](const std::string& other) {
          return other.starts_with(head) && other.ends_with(tail);
        }))
      return fmt::format("{}…{}", head, tail);
  }
  for (std::size_t from = length - letters; from > 0; --from) {
    const std::string_view middle = part(from, letters);
    if (fits_no_other(
            [&](const std::string& other) { return other.find(middle) != std::string::npos; }))
      return fmt::format("…{}…", middle);
  }
  return fmt::format("{}…{}", part(0, letters / 2), part(length - (letters / 2), letters / 2));
}

std::string rights_warning() {
  return tr(
      "Bots run with your rights: they can read, change and send your files. Run only those that "
      "you trust.");
}

std::string tournament_csv(const TournamentPlan& plan, const TournamentResult& result) {
  const auto name_of = [&](const Placing& placing) { return plan.entrants[placing.entrant].name; };
  std::string csv = "\xEF\xBB\xBFrank,name,points,won,drawn,lost,forfeits,elo,elo_low,elo_high,";
  for (const Placing& placing : result.ranking) csv += print::csv_field(name_of(placing)) + ',';
  csv += "remarks\r\n";
  for (const Placing& placing : result.ranking) {
    const auto& [won, drawn, lost, forfeits] = placing.score;
    csv += fmt::format("{},{},{:g},{},{},{},{},{},{},{},", placing.rank,
                       print::csv_field(name_of(placing)), placing.score.points(), won, drawn, lost,
                       forfeits, csv_elo(placing.rating.elo), csv_elo(placing.rating.elo_low),
                       csv_elo(placing.rating.elo_high));
    for (const Placing& other : result.ranking) {
      const Score& score = placing.against[other.entrant];
      csv += score.games() == 0 ? "," : fmt::format("{:g},", score.points());
    }
    std::vector<std::string> remarks;
    remarks.reserve(placing.complaints.size());
    for (const Complaint& complaint : placing.complaints)
      remarks.push_back(complaint_in_words(name_of(placing), complaint));
    csv += print::csv_field(explain::sentences(remarks)) + "\r\n";
  }
  return csv;
}

}  // namespace stonelens::coach
