#pragma once

#include "app/play/contest.hpp"
#include "app/play/drill.hpp"
#include "print/scene.hpp"
#include "ui/context.hpp"

/// The panels of Play.
namespace stonelens::ui {

/// The game, the side, the clock and the opponent.
void draw_invitation_panel(Context& ui, const Rect& area);
/// The one that was picked there if it can play this game, and else the suggested one.
app::Opponent next_opponent(const Context& ui);

/// The players with their clocks, the moves, and what can be done now.
void draw_contest_panel(Context& ui, const app::Contest& contest, const Rect& area);

void draw_drill_panel(Context& ui, const app::Drill& drill, const Rect& area);

/// What a person is to do in an opening that is not over, with the buttons for it.
void draw_opening_step(Context& ui, const OpeningState& state);
/// Where its next stone may go, and the offers.
void show_opening(const OpeningState& state, print::Scene& scene);
/// Who chose what. The names are by the colors held now.
std::string choices_in_words(const OpeningState& state, const explain::Voice& say,
                             const PerSide<std::string>& names);

}  // namespace stonelens::ui
