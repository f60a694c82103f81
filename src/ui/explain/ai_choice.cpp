#include "ui/explain/panels.hpp"

namespace stonelens::ui {

void add_ai_choices(std::vector<Choice>& choices, const std::vector<ai::SharedPlayer>& players) {
  for (const ai::SharedPlayer& player : players)
    choices.push_back({verbatim(player->name), tr(Message{player->summary})});
}

const ai::Player* choose_ai(Context& ui, std::string_view name, const ai::Player& present,
                            float width) {
  const auto& players = ui.open.roster();
  std::vector<Choice> choices;
  add_ai_choices(choices, players);
  const auto picked = dropdown(
      ui, name, choices,
      std::ranges::find(players, present.name, &ai::Player::name) - players.begin(), width);
  return picked ? players[*picked].get() : nullptr;
}

}  // namespace stonelens::ui
