#include "coach/tournament.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

#include "base/translation.hpp"
#include "base/yield.hpp"
#include "coach/parallel_for.hpp"
#include "coach/referee.hpp"

namespace stonelens::coach {
namespace {

using Pairing = std::array<std::size_t, 2>;
using GamePair = std::array<TournamentGame, 2>;
/// By their places in the schedule.
using GamePairs = std::map<std::size_t, GamePair>;

/// Round by round, so that pairings which follow one another share no entrant.
std::vector<Pairing> round_robin(std::size_t entrants) {
  // All but the last stand in a circle. With an odd number the last is missing, and gives a bye.
  const std::size_t circle = entrants % 2 == 0 ? entrants - 1 : entrants;
  std::vector<Pairing> pairings;
  for (std::size_t round = 0; round < circle; ++round) {
    if (circle < entrants) pairings.push_back({round, circle});
    for (std::size_t step = 1; step <= circle / 2; ++step)
      pairings.push_back({(round + step) % circle, (round + circle - step) % circle});
  }
  return pairings;
}

void add_result(Score& score, const TournamentGame& game, Side side) {
  const int half_points = game.half_points(side);
  score.won += half_points == 2 ? 1 : 0;
  score.drawn += half_points == 1 ? 1 : 0;
  score.lost += half_points == 0 ? 1 : 0;
  score.forfeits += game.forfeits[side] ? 1 : 0;
}

void add_complaint(std::vector<Complaint>& complaints, const Forfeit& forfeit, std::size_t game) {
  auto known = std::ranges::find(complaints, forfeit.loss,
                                 [](const Complaint& each) { return each.first.loss; });
  if (known == complaints.end()) known = complaints.insert(known, {forfeit, game});
  ++known->count;
}

/// Without the games.
TournamentResult ranking_of(std::size_t entrants, const GamePairs& pairs) {
  TournamentResult result;
  std::vector<Placing>& ranking = result.ranking;
  for (std::size_t entrant = 0; entrant < entrants; ++entrant)
    ranking.push_back({.entrant = entrant, .against = std::vector<Score>(entrants)});
  std::vector<PairCounts> counts(entrants);
  for (const auto& [place, pair] : pairs) {
    std::map<std::size_t, int> half_points;
    for (const TournamentGame& game : pair) {
      for (const Side side : kSides) {
        Placing& placing = ranking[game.players[side]];
        add_result(placing.score, game, side);
        add_result(placing.against[game.players[opponent(side)]], game, side);
        half_points[placing.entrant] += game.half_points(side);
        if (game.forfeits[side])
          add_complaint(placing.complaints, *game.forfeits[side], result.played);
      }
      ++result.played;
    }
    for (const auto& [entrant, sum] : half_points) ++counts[entrant][sum];
  }
  std::ranges::stable_sort(ranking, {}, [](const Placing& placing) {
    return std::pair(-placing.score.points(), placing.score.forfeits);
  });
  for (std::size_t i = 0; i < ranking.size(); ++i) {
    const bool is_tied = i > 0 && ranking[i].score.points() == ranking[i - 1].score.points();
    ranking[i].rank = is_tied ? ranking[i - 1].rank : static_cast<int>(i) + 1;
    ranking[i].rating = rating_of(counts[ranking[i].entrant]);
  }
  return result;
}

/// It loses the game, whatever happened on the board.
void impose(TournamentGame& game, Side side, const Forfeit& forfeit) {
  if (game.forfeits[side]) return;
  game.forfeits[side] = forfeit;
  MatchGame& record = game.record;
  const auto& other = game.forfeits[opponent(side)];
  record.winner = other ? std::nullopt : std::optional(opponent(side));
  record.loss = forfeit.loss.value_or(Loss::Refusal);
  record.remark = other ? other->reason + "; " + forfeit.reason : forfeit.reason;
}

/// An entrant with its one process, which is at one table at a time.
struct Competitor {
  Competitor(const Entrant& entrant, const MatchPlan& terms) : seat(entrant, terms) {}

  void check_in(const std::stop_token& stop) {
    if (const auto ready = seat.new_game(stop); !ready) {
      const Seat::Answer answer = seat.forfeit(ready.error());
      barred.black = barred.white = Forfeit{answer.forfeit, answer.remark, answer.errors};
    }
  }

  /// Only what keeps everyone waiting bars it. A crash or a wrong move may lie in one position.
  void note(Side side, const Forfeit& forfeit) {
    if (!first_forfeit) first_forfeit = forfeit;
    if (forfeit.loss != Loss::Time && forfeit.loss != Loss::Refusal) return;
    if (++time_outs[side] < kMostTimeOuts) return;
    barred[side] =
        Forfeit{forfeit.loss, trn("not played, after {n} time-out with this color: {reason}",
                                  "not played, after {n} time-outs with this color: {reason}",
                                  kMostTimeOuts, "reason"_a = forfeit.reason)};
  }

  /// Ends its program. Empty unless it must forfeit all of its games.
  std::optional<Forfeit> check_out(const std::stop_token& stop) {
    if (const auto left = seat.dismiss(stop); !left) return Forfeit{.reason = left.error().message};
    // Or it would win where the other failed first.
    return has_moved ? std::nullopt : first_forfeit;
  }

  Seat seat;
  std::mutex table;
  bool has_moved = false;
  std::optional<Forfeit> first_forfeit;
  PerSide<int> time_outs{};
  PerSide<std::optional<Forfeit>> barred;
};

class RoundRobin {
 public:
  RoundRobin(const TournamentPlan& plan, std::stop_token stop)
      : plan_(plan), stop_(std::move(stop)) {
    for (const Entrant& entrant : plan.entrants) field_.emplace_back(entrant, plan.terms);
  }

  TournamentResult run(const TournamentListener& listener) {
    for_each_competitor([&](std::size_t entrant) { field_[entrant].check_in(stop_); });
    const std::vector<Pairing> pairings = round_robin(field_.size());
    std::vector<int> tables(plan_.terms.jobs);
    parallel_for(pairings.size() * plan_.terms.pairs, tables, stop_, [&](int, std::size_t place) {
      auto pair = play_both_colors(pairings[place % pairings.size()],
                                   static_cast<int>(place / pairings.size()));
      if (pair) keep(place, std::move(*pair), listener);
    });
    for_each_competitor([&](std::size_t entrant) { dismiss(entrant); });

    TournamentResult result = ranking_of(field_.size(), pairs_);
    for (auto& [place, pair] : pairs_) std::ranges::move(pair, std::back_inserter(result.games));
    return result;
  }

 private:
  /// For what is mostly waiting, so more of it runs at once than there are jobs.
  void for_each_competitor(const auto& task) {
    constexpr int kWaitsPerJob = 4;
    std::vector<int> workers(plan_.terms.jobs == 1 ? 1 : kWaitsPerJob * plan_.terms.jobs);
    parallel_for(field_.size(), workers, stop_, [&](int, std::size_t entrant) { task(entrant); });
  }

  std::optional<GamePair> play_both_colors(Pairing pairing, int opening) {
    const auto [first, second] = pairing;
    // No other fiber can want these, so a yield is safe while they are held.
    const std::scoped_lock both(field_[first].table, field_[second].table);
    auto one = play({first, second}, opening);
    auto other = play({second, first}, opening);
    if (!one || !other) return std::nullopt;
    return GamePair{std::move(*one), std::move(*other)};
  }

  std::optional<TournamentGame> play(PerSide<std::size_t> players, int opening) {
    const PerSide<Competitor*> seated = {&field_[players.black], &field_[players.white]};
    TournamentGame game = {players, {.game = Game(plan_.terms.rules)}};
    for (const Side side : kSides) {
      if (const auto& bar = seated[side]->barred[side]) impose(game, side, *bar);
    }
    if (game.forfeits.black || game.forfeits.white) return game;

    auto record =
        play_game(plan_.terms, opening, {&seated.black->seat, &seated.white->seat}, stop_);
    if (!record) return std::nullopt;
    game.record = std::move(*record);
    MatchGame& played = game.record;
    const bool has_swapped = played.first_entrant == Side::White;
    if (has_swapped) std::swap(game.players.black, game.players.white);
    for (const Side side : kSides) {
      if (played.usage[side].moves > 0) field_[game.players[side]].has_moved = true;
    }
    if (played.winner && played.loss != Loss::Line && played.loss != Loss::Foul &&
        played.loss != Loss::Resignation) {
      const Side loser = opponent(*played.winner);
      game.forfeits[loser] = {played.loss, played.remark, std::exchange(played.errors, {})};
      const Side seat = has_swapped ? opponent(loser) : loser;
      seated[seat]->note(seat, *game.forfeits[loser]);
    }
    return game;
  }

  void keep(std::size_t place, GamePair pair, const TournamentListener& listener) {
    constexpr std::chrono::milliseconds kInterval{250};
    const std::scoped_lock lock(mutex_);
    pairs_.emplace(place, std::move(pair));
    if (!listener || std::chrono::steady_clock::now() < next_report_) return;
    listener(ranking_of(field_.size(), pairs_));
    next_report_ = std::chrono::steady_clock::now() + kInterval;
  }

  void dismiss(std::size_t entrant) {
    const auto forfeit = field_[entrant].check_out(stop_);
    if (!forfeit) return;
    const std::scoped_lock lock(mutex_);
    for (auto& [place, pair] : pairs_) {
      for (TournamentGame& game : pair) {
        for (const Side side : kSides) {
          if (game.players[side] == entrant) impose(game, side, *forfeit);
        }
      }
    }
  }

  const TournamentPlan& plan_;
  std::stop_token stop_;
  std::deque<Competitor> field_;
  std::mutex mutex_;
  GamePairs pairs_;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace

std::size_t TournamentPlan::games() const {
  return entrants.size() * (entrants.size() - 1) * terms.pairs;
}

int TournamentGame::half_points(Side side) const {
  if (forfeits[side]) return 0;
  if (!record.winner) return 1;
  return record.winner == side ? 2 : 0;
}

Result<void> check(const TournamentPlan& plan) {
  const std::size_t entrants = plan.entrants.size();
  if (entrants < 2 || entrants > kMostEntrants)
    return fail(tr("a tournament takes 2 to {most} players, not {count}", "most"_a = kMostEntrants,
                   "count"_a = entrants));
  if (std::cmp_greater(plan.terms.pairs, kMostTournamentGames / (entrants * (entrants - 1))))
    return fail(tr("a tournament has at most {most} games; choose fewer for each pair",
                   "most"_a = kMostTournamentGames));
  return {};
}

TournamentResult tournament(const TournamentPlan& plan, const std::stop_token& stop,
                            const TournamentListener& listener) {
  return RoundRobin(plan, stop).run(listener);
}

}  // namespace stonelens::coach
