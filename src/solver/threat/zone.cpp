#include "solver/threat/zone.hpp"

#include <algorithm>
#include <unordered_set>

#include "engine/fives.hpp"

namespace stonelens::solver::threat {
namespace {

using engine::SpotSet;
using engine::TrialStone;

struct Replay {
  engine::PatternBoard& board;
  Side attacker;
  const WinStore& wins;
  SharedBudget& budget;
  Side defender = opponent(attacker);
  /// Threats that were beaten already, by position and win.
  std::unordered_set<std::uint64_t> passed;

  /// Adds the points of the fours, and those that would give the defender a four on the way.
  /// False if a verdict on a foul is involved, which a stone anywhere might change.
  bool trace(WinId id, SpotSet& zone) const {
    if (!board.fives(attacker).empty()) {
      zone |= board.fives(attacker);
      return true;
    }
    const Win& win = wins[id];
    if (may_be_foul(board, win.move, attacker)) return false;
    const bool is_unstoppable = board.patterns(win.move, attacker).makes_two_completions();
    zone |= board.fours(defender);
    zone.insert(win.move);
    const TrialStone four(board, win.move, attacker);
    zone |= board.fives(attacker);
    if (is_unstoppable) return true;
    const Spot five = *board.fives(attacker).begin();
    if (!is_legal(board, five, defender)) return false;
    const TrialStone block(board, five, defender);
    return trace(wins.answer_to(win, five), zone);
  }

  /// False too once the budget halts, which errs on the side of a larger zone.
  bool wins_by(WinId id) {
    if (!budget.spend()) return false;
    if (winning_spot(board, attacker)) return true;
    if (id == WinId::None) return false;
    const Win& win = wins[id];
    if (!board.is_empty(win.move) || !is_legal(board, win.move, attacker)) return false;
    const TrialStone stone(board, win.move, attacker);
    if (winning_spot(board, defender)) return false;
    const auto is_answered = [&](Spot defense) {
      const TrialStone reply(board, defense, defender);
      return wins_by(wins.answer_to(win, defense));
    };
    if (const auto five = winning_spot(board, attacker))
      return std::ranges::all_of(blocks_of(board, *five, defender), is_answered);

    const std::uint64_t key = board.hash() + static_cast<std::uint64_t>(id);
    if (passed.contains(key)) return true;
    if (!wins_by(win.otherwise)) return false;
    SpotSet defenses = zone_of(board, attacker, wins, win.otherwise, budget);
    for (const Answer& answer : wins.answers(win)) defenses.insert(answer.defense);
    for (const Spot defense : defenses) {
      if (board.is_empty(defense) && is_legal(board, defense, defender) && !is_answered(defense))
        return false;
    }
    passed.insert(key);
    return true;
  }
};

}  // namespace

SpotSet zone_of(engine::PatternBoard& board, Side attacker, const WinStore& wins, WinId threat,
                SharedBudget& budget) {
  Replay replay = {board, attacker, wins, budget};
  const bool is_traceable =
      board.rule().blocked_five_wins && board.rule().fouls != FoulRule::Casual;
  if (SpotSet zone; is_traceable && replay.trace(threat, zone)) return zone;

  SpotSet zone;
  for (const Spot spot : board.empty_spots()) {
    const TrialStone stone(board, spot, opponent(attacker));
    if (!replay.wins_by(threat)) zone.insert(spot);
  }
  return zone;
}

bool still_wins(engine::PatternBoard& board, Side attacker, const WinStore& wins, WinId win,
                SharedBudget& budget) {
  return win != WinId::None && wins[win].is_by_threats &&
         Replay{board, attacker, wins, budget}.wins_by(win);
}

}  // namespace stonelens::solver::threat
