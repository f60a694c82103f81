#include "ui/panels/no_decision.hpp"

#include <fmt/core.h>

#include "ui/widgets/text.hpp"

namespace stonelens::ui {

void hint_no_decision(Context& ui, std::string_view purpose) {
  const Game& game = ui.state.game;
  if (!game.outcome().is_over()) {
    hint(ui, "Thinking");
    return;
  }
  const std::size_t last = game.outcome().after_moves;
  hint(ui, last == game.moves().size() || last == 0
               ? fmt::format("The game is over. Go back a move {}.", purpose)
               : fmt::format("The game ended {}at move {}. Go back before it {}.",
                             game.outcome().foul ? "by a foul " : "", last, purpose));
}

}  // namespace stonelens::ui
