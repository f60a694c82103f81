#include "coach/audit.hpp"

#include <algorithm>
#include <map>

#include "base/yield.hpp"
#include "coach/beam_search.hpp"
#include "coach/every_game.hpp"
#include "coach/mistake.hpp"
#include "explain/decision/blind_spots.hpp"
#include "explain/decision/decision_words.hpp"
#include "explain/wording.hpp"
#include "rules/symmetry.hpp"

namespace stonelens::coach {
namespace {

constexpr int kMostPointsToExhaust = 12;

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
              const solver::Budget& budget) {
  if (const Position last = position_after(say.rules(), lost.moves);
      last.turn == opponent.side && !outcome_of(last).is_over()) {
    lost.mistake = lost.moves.size();
    lost.blind_spot = explain::summarize({last, opponent.player.decide(last, {}, {}), say}).text;
    return;
  }
  const Mistake mistake = find_mistake(say.rules(), lost.moves, opponent.side, budget);
  lost.mistake = mistake.index;
  lost.better = mistake.better;
  lost.better_is_proven = mistake.better_is_proven;
  const auto moves = std::span(lost.moves);
  const Position position = position_after(say.rules(), moves.first(mistake.index));
  // Without the stop, which could change the decision that is to be explained.
  const ai::Decision decision =
      opponent.player.decide(position, {.coin = moves[mistake.index].point}, {});
  lost.blind_spot = mistake.lost_from_start
                        ? explain::lost_from_the_start(opponent.side, say)
                        : explain::blind_spot({position, decision, say}, moves[mistake.index + 1]);
}

explain::Phrase verdict_phrase(const Audit& audit, int lost) {
  const int games = audit.as.black.games + audit.as.white.games;
  if (audit.exhaustive)
    return lost == 0
               ? explain::msgn("{ai} cannot be beaten: it loses none of all {n} game.",
                               "{ai} cannot be beaten: it loses none of all {n} games.", games)
               : explain::msgn("{ai} can be beaten: it loses {lost} of all {n} game.",
                               "{ai} can be beaten: it loses {lost} of all {n} games.", games);
  if (lost > 0) return msg("{ai} can be beaten.");
  return audit.out_of_budget
             ? msg("No game that beats {ai} was found before the search was cut short. That does "
                   "not prove that there is none.")
             : msg("No game that beats {ai} was found. That does not prove that there is none.");
}

}  // namespace

Audit audit(const ai::Player& player, const RuleSet& rules, const solver::Budget& budget,
            explain::Dialect dialect) {
  // A quarter of the time is kept for finding the mistakes.
  solver::Budget playing = budget;
  if (budget.time) playing.time = *budget.time - (*budget.time / 4);
  solver::Meter meter(playing, 1);
  const PerSide<Opponent> opponents = {{player, Side::Black, meter, budget.stop},
                                       {player, Side::White, meter, budget.stop}};
  const bool small = rules.size.area() <= kMostPointsToExhaust;
  Audit result{.as = small ? play_every_game(opponents, rules)
                           : beam_search(opponents, rules, budget)};
  result.out_of_budget = meter.is_spent() || should_stop(budget.stop);
  result.exhaustive = small && !result.out_of_budget;

  for (const Side side : kSides) result.as[side].groups = group(result.as[side].losses, rules.size);
  auto groups_left = std::ssize(result.as.black.groups) + std::ssize(result.as.white.groups);
  for (const Side side : kSides) {
    for (LostGame& lost : result.as[side].groups) {
      solver::Budget share{.nodes = budget.nodes, .memory = budget.memory, .stop = budget.stop};
      if (budget.time) share.time = time_left(*budget.time, meter) / groups_left--;
      diagnose(lost, opponents[side], explain::Voice(rules, dialect), share);
    }
  }
  result.effort = meter.effort();
  return result;
}

std::string verdict_in_words(const Audit& audit, const ai::Player& player) {
  const int lost = audit.as.black.lost + audit.as.white.lost;
  return explain::filled(verdict_phrase(audit, lost), "ai"_a = player.name, "lost"_a = lost);
}

}  // namespace stonelens::coach
