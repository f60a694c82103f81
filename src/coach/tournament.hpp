#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "coach/match.hpp"

/// A round robin, in which no entrant's failure ends more than its own games.
namespace stonelens::coach {

inline constexpr std::size_t kMostEntrants = 200;
inline constexpr std::size_t kMostTournamentGames = 100'000;
/// After so many time-outs with one color, a program forfeits its other games with that color.
inline constexpr int kMostTimeOuts = 3;

struct TournamentPlan {
  /// Of each pairing. Its own entrants and its test are not used.
  MatchPlan terms;
  std::vector<Entrant> entrants;

  std::size_t games() const;
};

struct Forfeit {
  std::optional<Loss> loss;  ///< Empty for leaving processes behind.
  std::string reason;
  std::string errors;  ///< The end of its standard error.
};

struct TournamentGame {
  PerSide<std::size_t> players;  ///< Their places in the plan.
  MatchGame record;
  /// If both forfeit, both lose, and the record has no winner.
  PerSide<std::optional<Forfeit>> forfeits;

  int half_points(Side side) const;
};

/// An entrant's games against one other, or against all.
struct Score {
  int won = 0;
  int drawn = 0;
  int lost = 0;
  int forfeits = 0;  ///< Of those lost.

  int games() const { return won + drawn + lost; }
  double points() const { return won + (drawn / 2.0); }
};

/// All of an entrant's forfeits of one kind.
struct Complaint {
  Forfeit first;
  std::size_t game = 0;  ///< Where the first was.
  int count = 0;
};

struct Placing {
  std::size_t entrant = 0;
  int rank = 0;  ///< From 1. Equal points share one.
  Score score;
  Rating rating;               ///< Its lead over all the others together.
  std::vector<Score> against;  ///< By their places in the plan.
  std::vector<Complaint> complaints;
};

struct TournamentResult {
  /// Whole pairs, round by round.
  std::vector<TournamentGame> games;
  std::vector<Placing> ranking;  ///< Best first.
  std::size_t played = 0;
};

/// Hears the ranking so far, without the games, a few times a second: on any thread, but never on
/// two at once.
using TournamentListener = std::function<void(const TournamentResult&)>;

/// Refuses too few entrants, and too many entrants or games.
Result<void> check(const TournamentPlan& plan);

/// Each program is started once, and again only after it fails. After a stop the result has the
/// games that were finished. The plan must have passed `check`.
TournamentResult tournament(const TournamentPlan& plan, const std::stop_token& stop = {},
                            const TournamentListener& listener = {});

}  // namespace stonelens::coach
