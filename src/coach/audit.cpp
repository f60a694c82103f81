#include "coach/audit.hpp"

#include <algorithm>
#include <map>

#include "ai/built_in.hpp"
#include "ai/recipe.hpp"
#include "base/yield.hpp"
#include "coach/beam_search.hpp"
#include "coach/every_game.hpp"
#include "coach/exploitation.hpp"
#include "coach/mistake.hpp"
#include "explain/decision/blind_spots.hpp"
#include "explain/decision/bot_words.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/wording.hpp"
#include "rules/symmetry.hpp"

namespace stonelens::coach {
namespace {

bool is_small(const RuleSet& rules) {
  constexpr int kMostPointsToExhaust = 12;
  return rules.size.area() <= kMostPointsToExhaust;
}

using Points = std::vector<std::optional<Point>>;

/// The same for games that differ only by a symmetry of the board.
Points symmetry_class(const std::vector<Move>& moves, Size size) {
  std::vector<Points> images;
  for (const Symmetry& symmetry : kSymmetries) {
    if (symmetry(size) != size) continue;
    Points& image = images.emplace_back();
    for (const Move& move : moves)
      image.push_back(move.point ? std::optional(symmetry(*move.point, size)) : std::nullopt);
  }
  return std::ranges::min(images);
}

std::vector<LostGame> group(const std::vector<std::vector<Move>>& losses, Size size) {
  std::vector<LostGame> groups;
  std::map<Points, std::size_t> indexes;
  for (const std::vector<Move>& moves : losses) {
    const auto [entry, is_new] = indexes.try_emplace(symmetry_class(moves, size), groups.size());
    if (is_new) {
      groups.push_back({.moves = moves});
    } else {
      ++groups[entry->second].copies;
    }
  }
  std::ranges::stable_sort(groups, {}, [](const LostGame& game) { return game.moves.size(); });
  return groups;
}

void diagnose(LostGame& lost, const Opponent& opponent, const explain::Voice& say,
              const solver::Budget& budget, Outlooks& solved) {
  if (const Position last = position_after(say.rules(), lost.moves);
      last.turn == opponent.side && !outcome_of(last).is_over()) {
    lost.mistake = lost.moves.size();
    lost.blind_spot = explain::summarize({last, opponent.player.decide(last, {}, {}), say}).text;
    return;
  }
  // A small board is solved in no time, and a search cut short would blame the wrong move.
  const Mistake mistake = find_mistake(
      say.rules(), lost.moves, opponent.side,
      is_small(say.rules()) ? solver::Budget{.memory = budget.memory} : budget, &solved);
  lost.mistake = mistake.index;
  lost.better = mistake.better;
  lost.better_is_proven = mistake.better_is_proven;
  const auto moves = std::span(lost.moves);
  const Position position = position_after(say.rules(), moves.first(mistake.index));
  const Move move = moves[mistake.index];
  const Move reply = moves[mistake.index + 1];
  if (mistake.lost_from_start) {
    lost.blind_spot = explain::lost_from_the_start(opponent.side, say);
  } else if (opponent.conduct != nullptr) {
    // A bot may be slow or hang, and only its reason is lost if it is not asked.
    const bool may_ask = !opponent.conduct->failure && budget.time != std::chrono::milliseconds(0);
    const ai::Decision decision =
        may_ask ? opponent.player.decide(position, opponent.limits(), opponent.stop)
                : ai::Decision{};
    if (may_ask && !should_stop(opponent.stop)) opponent.conduct->watch(position, decision);
    lost.blind_spot = explain::bot_blind_spot({position, decision, say}, move, reply);
  } else {
    // Without the stop, which could change the decision that is to be explained.
    const ai::Decision decision = opponent.player.decide(position, {.coin = move.point}, {});
    lost.blind_spot = explain::blind_spot({position, decision, say}, reply);
  }
}

std::string failure_in_words(const Position& position, const ai::Decision& decision,
                             const explain::Voice& say) {
  const auto stones = [&](Side side) {
    const std::vector<Point> points = position.board.find(stone_of(side));
    return points.empty() ? tr("nothing") : say(points);
  };
  return explain::sentences(
      {tr("It was asked where {first} has {first_points} and {second} has {second_points}.",
          "first"_a = say(Side::Black), "first_points"_a = stones(Side::Black),
          "second"_a = say(Side::White), "second_points"_a = stones(Side::White)),
       *explain::failure_of(decision)});
}

explain::Phrase verdict_phrase(const Audit& audit, int lost) {
  const int games = audit.as.black.games + audit.as.white.games;
  if (audit.exhaustive)
    return lost == 0
               ? explain::msgn("{ai} cannot be beaten: it loses none of all {n} game.",
                               "{ai} cannot be beaten: it loses none of all {n} games.", games)
               : explain::msgn("{ai} can be beaten: it loses {lost} of all {n} game.",
                               "{ai} can be beaten: it loses {lost} of all {n} games.", games);
  if (!audit.failure.empty()) return msg("The audit ended early, since {ai} failed.");
  if (lost > 0) return msg("{ai} can be beaten.");
  if (audit.varies)
    return msg(
        "No game that beats {ai} was found. It does not always play the same move in a "
        "position, so there may be one.");
  return audit.out_of_budget
             ? msg("No game that beats {ai} was found before the search was cut short. That does "
                   "not prove that there is none.")
             : msg("No game that beats {ai} was found. That does not prove that there is none.");
}

PerSide<std::optional<double>> worst_chances(const ai::Player& player,
                                             const std::stop_token& stop) {
  const auto recipe = ai::recipe_of(player);
  if (!recipe || recipe->base != ai::kMenace.name) return {};
  return {worst_chance_to_lose(recipe->boxes, Side::Black, stop),
          worst_chance_to_lose(recipe->boxes, Side::White, stop)};
}

/// Never rounded to a certainty.
std::string chance_in_words(double chance) {
  constexpr double kLeastShown = 0.001;
  if (chance > 0 && chance < kLeastShown) return tr("less than 0.1%");
  if (chance < 1 && chance > 1 - kLeastShown) return tr("more than 99.9%");
  return tr("{percent:.1f}%", "percent"_a = 100 * chance);
}

}  // namespace

Audit audit(const ai::Player& player, const RuleSet& rules, const solver::Budget& budget,
            explain::Dialect dialect) {
  const auto chances = worst_chances(player, budget.stop);
  // A quarter of the time is kept for finding the mistakes.
  solver::Budget playing = budget;
  if (budget.time) playing.time = *budget.time - (*budget.time / 4);
  solver::Meter meter(playing, 1);
  Conduct conduct;
  Conduct* watched = player.decide.outsider() == nullptr ? nullptr : &conduct;
  const PerSide<Opponent> opponents = {{player, Side::Black, meter, budget.stop, watched},
                                       {player, Side::White, meter, budget.stop, watched}};
  const bool small = is_small(rules);
  Audit result{.as = small ? play_every_game(opponents, rules)
                           : beam_search(opponents, rules, budget)};
  result.out_of_budget = meter.is_spent() || should_stop(budget.stop);

  for (const Side side : kSides) {
    result.as[side].groups = group(result.as[side].losses, rules.size);
    result.as[side].worst_chance_to_lose = chances[side];
  }
  auto groups_left = std::ssize(result.as.black.groups) + std::ssize(result.as.white.groups);
  Outlooks solved;
  for (const Side side : kSides) {
    std::vector<LostGame>& groups = result.as[side].groups;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      constexpr std::size_t kKeptAfterStop = 100;
      if (i >= kKeptAfterStop && should_stop(budget.stop)) {
        groups.resize(i);
        break;
      }
      solver::Budget share{.nodes = budget.nodes, .memory = budget.memory, .stop = budget.stop};
      if (budget.time) share.time = time_left(*budget.time, meter) / groups_left--;
      diagnose(groups[i], opponents[side], explain::Voice(rules, dialect), share, solved);
    }
  }
  result.varies = conduct.varies;
  result.exhaustive = small && !result.out_of_budget && !conduct.varies && !conduct.failure;
  if (conduct.failure)
    result.failure = failure_in_words(conduct.failure->first, conduct.failure->second,
                                      explain::Voice(rules, dialect));
  result.effort = meter.effort();
  return result;
}

std::string verdict_in_words(const Audit& audit, const ai::Player& player) {
  const int lost = audit.as.black.lost + audit.as.white.lost;
  return explain::filled(verdict_phrase(audit, lost), "ai"_a = player.name, "lost"_a = lost);
}

std::string chances_in_words(const Audit& audit, const ai::Player& player,
                             const explain::Voice& say) {
  const auto& first = audit.as.black.worst_chance_to_lose;
  const auto& second = audit.as.white.worst_chance_to_lose;
  if (!first || !second) return "";
  return tr(
      "Against the opponent who exploits it best, {ai} loses {first_chance} of its games as "
      "{first} and {second_chance} as {second}.",
      "ai"_a = player.name, "first_chance"_a = chance_in_words(*first),
      "first"_a = say(Side::Black), "second_chance"_a = chance_in_words(*second),
      "second"_a = say(Side::White));
}

}  // namespace stonelens::coach
