#include "coach/match.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <mutex>

#include "base/yield.hpp"
#include "coach/parallel_for.hpp"
#include "coach/referee.hpp"
#include "protocol/bot.hpp"

namespace stonelens::coach {
namespace {

using Pair = std::array<MatchGame, 2>;

void add_pair(MatchResult& result, Pair pair) {
  std::size_t half_points = 0;
  for (MatchGame& game : pair) {
    if (!game.winner) {
      ++result.drawn;
      ++half_points;
    }
    if (game.winner == game.first_entrant) half_points += 2;
    for (std::size_t entrant = 0; entrant < result.standings.size(); ++entrant) {
      Standing& standing = result.standings[entrant];
      const Side side = game.side_of(entrant);
      standing.usage += game.usage[side];
      if (game.winner == side) ++standing.won;
      if (game.winner == side && side == Side::Black) ++standing.won_as_black;
      if (game.winner == opponent(side)) ++standing.losses[static_cast<std::size_t>(game.loss)];
    }
    result.games.push_back(std::move(game));
  }
  ++result.pairs[half_points];
}

std::optional<Pair> play_pair(const MatchPlan& plan, int number, PerEntrant<Seat>& seats,
                              const std::stop_token& stop) {
  auto as_black = play_game(plan, number, {&seats.front(), &seats.back()}, stop);
  auto as_white = play_game(plan, number, {&seats.back(), &seats.front()}, stop);
  if (!as_black || !as_white) return std::nullopt;
  as_white->first_entrant = opponent(as_white->first_entrant);
  return Pair{std::move(*as_black), std::move(*as_white)};
}

}  // namespace

Entrant entrant_of(const ai::SharedPlayer& player) {
  if (const protocol::Program* program = protocol::program_of(*player))
    return {std::string(player->name), *program};
  return {std::string(player->name), player};
}

std::string_view to_string(Loss loss) {
  constexpr std::array kNames = {"line",  "foul",    "illegal_move", "time",
                                 "crash", "refusal", "resignation"};
  return kNames[static_cast<std::size_t>(loss)];
}

Usage& Usage::operator+=(const Usage& other) {
  moves += other.moves;
  late_moves += other.late_moves;
  nodes += other.nodes;
  time += other.time;
  longest = std::max(longest, other.longest);
  return *this;
}

Result<MatchResult> match(const MatchPlan& plan, const std::stop_token& stop,
                          const MatchListener& listener) {
  std::deque<PerEntrant<Seat>> tables;
  while (std::ssize(tables) < std::min(plan.jobs, plan.pairs)) {
    tables.push_back({Seat(plan.entrants[0], plan), Seat(plan.entrants[1], plan)});
    for (Seat& seat : tables.back()) {
      const auto ready = seat.new_game(stop);
      if (should_stop(stop)) return MatchResult{};
      if (!ready) return fail(ready.error());
    }
  }

  std::stop_source end;
  const std::stop_callback forward(stop, [&] { end.request_stop(); });
  std::mutex mutex;
  MatchResult result;
  // Pairs count in the order of their openings, so that the result does not depend on the number of
  // jobs, and a test cannot end on the quick games alone.
  std::map<std::size_t, Pair> early;
  parallel_for(plan.pairs, tables, end.get_token(), [&](auto& seats, std::size_t number) {
    auto pair = play_pair(plan, static_cast<int>(number), seats, end.get_token());
    if (!pair) return;
    const std::scoped_lock lock(mutex);
    early.emplace(number, std::move(*pair));
    while (!plan.sprt || std::abs(plan.sprt->evidence(result.pairs)) < Sprt::kBound) {
      auto next = early.extract(result.games.size() / 2);
      if (!next) return;
      add_pair(result, std::move(next.mapped()));
      if (listener) listener(result);
    }
    end.request_stop();
  });
  return result;
}

}  // namespace stonelens::coach
