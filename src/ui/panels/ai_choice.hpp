#pragma once

#include <string_view>

#include "ui/widgets/controls.hpp"

namespace stonelens::ui {

void add_ai_choices(std::vector<Choice>& choices, const std::vector<ai::SharedPlayer>& players);

/// A list of the AIs that can play the game. Returns the one that was picked, or null.
const ai::Player* choose_ai(Context& ui, std::string_view name, const ai::Player& present,
                            float width);

}  // namespace stonelens::ui
