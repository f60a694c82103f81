#include "explain/decision/branch_words.hpp"

#include <array>

#include "explain/wording.hpp"

namespace stonelens::explain {

using ai::Branch;

Tone tone_of(Branch branch) {
  if (branch == Branch::Attack) return Tone::Attack;
  return branch == Branch::Defend ? Tone::Defense : Tone::Chosen;
}

std::string in_words(Branch branch) {
  constexpr std::array kNames = {msg("branch", "attack"), msg("branch", "defend"),
                                 msg("branch", "first"), msg("branch", "special"),
                                 msg("branch", "other")};
  return tr(kNames[static_cast<std::size_t>(branch)]);
}

std::string_view meaning_of(Branch branch) {
  constexpr std::array kMeanings = {
      msg("The move wins, or makes a threat of its own."),
      msg("The move stops a threat of the opponent's."),
      msg("The board is empty, so the opening move is played."),
      msg("An exception decides: opposite corners in tic-tac-toe, a forbidden point in five in a "
          "row, a lost game in a search."),
      msg("Nothing is urgent, so a quiet move is played.")};
  return kMeanings[static_cast<std::size_t>(branch)].text();
}

std::string first_move_test(bool fired) {
  return fired ? tr("First move? Yes: the board is empty.") : tr("First move? No: play has begun.");
}

std::string summarize_first_move(const Subject& subject) {
  return tr("{move} opens the game, as the board is empty.",
            "move"_a = subject.say.leading(*subject.decision.move));
}

std::string winning_move_test(int plies) {
  return trn("Attack? Yes: it wins at once.", "Attack? Yes: it wins in {n} moves.", plies);
}

}  // namespace stonelens::explain
