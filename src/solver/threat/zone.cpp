#include "solver/threat/zone.hpp"

#include <algorithm>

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

  /// Adds the points of the fours, and those that would give the defender a four on the way.
  /// False if a verdict on a foul is involved, which a stone anywhere might change.
  bool trace(WinId id, SpotSet& zone) const {
    const Side defender = opponent(attacker);
    const Win& win = wins[id];
    if (may_be_foul(board, win.move, attacker)) return false;
    const bool is_unstoppable = board.patterns(win.move, attacker).makes_two_completions();
    zone |= board.fours(defender);
    zone.insert(win.move);
    const TrialStone four(board, win.move, attacker);
    zone |= board.fives(attacker);
    if (win.answer_count == 0) return is_unstoppable;
    const Answer& answer = wins.answers(win).front();
    const TrialStone block(board, answer.defense, defender);
    return trace(answer.win, zone);
  }

  /// False too once the budget halts, which errs on the side of a larger zone.
  bool still_wins(WinId id) const {
    const Side defender = opponent(attacker);
    if (!budget.spend()) return false;
    if (winning_spot(board, attacker)) return true;
    const Win& win = wins[id];
    if (!board.is_empty(win.move) || !is_legal(board, win.move, attacker)) return false;
    const TrialStone four(board, win.move, attacker);
    const auto five = winning_spot(board, attacker);
    if (!five || winning_spot(board, defender)) return false;
    const auto answers = wins.answers(win);
    return std::ranges::all_of(blocks_of(board, *five, defender), [&](Spot block) {
      const auto answer = std::ranges::find(answers, block, &Answer::defense);
      if (answer == answers.end()) return false;
      const TrialStone reply(board, block, defender);
      return still_wins(answer->win);
    });
  }
};

}  // namespace

SpotSet zone_of(engine::PatternBoard& board, Side attacker, const WinStore& wins, WinId threat,
                SharedBudget& budget) {
  const Replay replay = {board, attacker, wins, budget};
  const bool is_traceable =
      board.rule().blocked_five_wins && board.rule().fouls != FoulRule::Casual;
  if (SpotSet zone; is_traceable && replay.trace(threat, zone)) return zone;

  SpotSet zone;
  for (const Spot spot : board.empty_spots()) {
    const TrialStone stone(board, spot, opponent(attacker));
    if (!replay.still_wins(threat)) zone.insert(spot);
  }
  return zone;
}

}  // namespace stonelens::solver::threat
