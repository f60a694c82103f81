#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "ai/roster.hpp"
#include "coach/rating.hpp"
#include "protocol/external_engine.hpp"
#include "rules/opening_state.hpp"

namespace stonelens::coach {

/// Our engine under the match's limits, with a memory that lasts a game.
struct OwnEngine {};

struct Entrant {
  std::string name;
  std::variant<ai::SharedPlayer, OwnEngine, protocol::Program> player;
  /// Added to each of its moves, for an engine that keeps some time in reserve.
  std::chrono::milliseconds extra_time{};

  /// The AIs decide in their own way, whatever the limits.
  bool has_limits() const { return !std::holds_alternative<ai::SharedPlayer>(player); }
};

/// A bot plays as the program that it is, so that it keeps to the clock and can forfeit.
Entrant entrant_of(const ai::SharedPlayer& player);

template <class T>
using PerEntrant = std::array<T, 2>;

struct MatchPlan {
  RuleSet rules;
  PerEntrant<Entrant> entrants;
  /// Used in turn. None is over. If there are none, each pair starts from random stones.
  std::vector<Game> openings;
  int random_stones = 0;
  int pairs = 1;
  /// For a move. An entrant that has limits needs at least one of them.
  std::optional<std::chrono::milliseconds> time;
  std::optional<std::uint64_t> nodes;
  /// How late a move may be without losing.
  std::chrono::milliseconds tolerance{1'000};
  std::optional<Sprt> sprt;
  std::uint64_t seed = 1;
  int jobs = 1;
  /// If not null, the entrants open each game themselves by it. A program knows only Swap2.
  const Procedure* procedure = nullptr;
};

/// How a game was lost.
enum class Loss : std::uint8_t { Line, Foul, IllegalMove, Time, Crash, Refusal, Resignation };

inline constexpr std::array kLosses = {Loss::Line,  Loss::Foul,    Loss::IllegalMove, Loss::Time,
                                       Loss::Crash, Loss::Refusal, Loss::Resignation};

/// "line", "foul", "illegal_move", "time", "crash", "refusal" or "resignation"
std::string_view to_string(Loss loss);

struct Usage {
  std::int64_t moves = 0;
  std::int64_t late_moves = 0;  ///< Past the time, within the tolerance or not.
  std::uint64_t nodes = 0;
  std::chrono::duration<double, std::milli> time{};
  std::chrono::duration<double, std::milli> longest{};

  Usage& operator+=(const Usage& other);
};

struct MatchGame {
  Game game;
  std::size_t opening_moves = 0;
  Side first_entrant = Side::Black;  ///< The side that it had.
  std::optional<Side> winner;
  Loss loss = Loss::Line;  ///< If there is a winner.
  std::string remark;      ///< What went wrong, if the board does not show it.
  PerSide<Usage> usage;
  /// If the entrants opened it. Black was seat A at the start.
  std::optional<OpeningState> opening;
  std::string errors;  ///< The end of the standard error of a bot that forfeited.

  Side side_of(std::size_t entrant) const {
    return entrant == 0 ? first_entrant : opponent(first_entrant);
  }
};

struct Standing {
  int won = 0;
  int won_as_black = 0;
  std::array<int, kLosses.size()> losses{};  ///< By `Loss`.
  Usage usage;
};

struct MatchResult {
  std::vector<MatchGame> games;  ///< Whole pairs, in the order of their openings.
  PerEntrant<Standing> standings;
  int drawn = 0;
  PairCounts pairs{};
};

/// Hears the result after each pair, on any thread but never on two at once.
using MatchListener = std::function<void(const MatchResult&)>;

/// Plays each opening with both colors, until all pairs are played, the test is decided or a stop
/// comes. It fails if an engine cannot begin at all; later, a failure only loses a game.
Result<MatchResult> match(const MatchPlan& plan, const std::stop_token& stop = {},
                          const MatchListener& listener = {});

}  // namespace stonelens::coach
