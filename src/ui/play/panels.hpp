#pragma once

#include "app/play/contest.hpp"
#include "ui/context.hpp"

/// The panels of Play.
namespace stonelens::ui {

/// The game, the side, the clock and the opponent.
void draw_invitation_panel(Context& ui, const Rect& area);
/// The one that was picked there if it can play this game, and else the suggested one.
app::Opponent next_opponent(const Context& ui);

/// The players with their clocks, the moves, and what can be done now.
void draw_contest_panel(Context& ui, const app::Contest& contest, const Rect& area);

}  // namespace stonelens::ui
