#include "ui/panels/ai_choice.hpp"

#include "ui/widgets/controls.hpp"

namespace stonelens::ui {

const ai::Player* choose_ai(Context& ui, std::string_view name, const ai::Player& present,
                            float width) {
  const auto& players = ui.state.roster;
  std::vector<Choice> choices;
  choices.reserve(players.size());
  for (const ai::SharedPlayer& player : players)
    choices.push_back({std::string(player->name), player->summary});
  const auto picked = dropdown(
      ui, name, choices,
      std::ranges::find(players, present.name, &ai::Player::name) - players.begin(), width);
  return picked ? players[*picked].get() : nullptr;
}

}  // namespace stonelens::ui
