
#include "ui/explain/panels.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

void hint_no_decision(Context& ui) {
  const Game& game = ui.open.game();
  if (!game.outcome().is_over()) {
    hint(ui, tr("Thinking"));
    return;
  }
  const std::size_t last = game.outcome().after_moves;
  if (last == game.moves().size() || last == 0) {
    hint(ui, tr("The game is over. Go back a move."));
  } else {
    hint(ui, game.outcome().foul
                 ? tr("The game ended by a foul at move {number}. Go back before it.",
                      "number"_a = last)
                 : tr("The game ended at move {number}. Go back before it.", "number"_a = last));
  }
}

}  // namespace stonelens::ui
