#include "explain/decision/branch_words.hpp"

#include <fmt/core.h>

namespace stonelens::explain {

using ai::Branch;

Tone tone_of(Branch branch) {
  if (branch == Branch::Attack) return Tone::Attack;
  return branch == Branch::Defend ? Tone::Defense : Tone::Chosen;
}

std::string_view meaning_of(Branch branch) {
  switch (branch) {
    case Branch::Attack: return "The move wins, or makes a threat of its own.";
    case Branch::Defend: return "The move stops a threat of the opponent's.";
    case Branch::First: return "The board is empty, so the opening move is played.";
    case Branch::Special:
      return "An exception decides: opposite corners in tic-tac-toe, a forbidden point in five in "
             "a row, a lost game in a search.";
    case Branch::Other: break;
  }
  return "Nothing is urgent, so a quiet move is played.";
}

std::string first_move_test(bool fired) {
  return fired ? "First move? Yes: the board is empty." : "First move? No: play has begun.";
}

std::string summarize_first_move(const Subject& subject) {
  return fmt::format("{} opens the game, as the board is empty.",
                     subject.say(*subject.decision.move));
}

}  // namespace stonelens::explain
