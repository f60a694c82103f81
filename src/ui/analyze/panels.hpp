#pragma once

#include "app/analyze/analyst.hpp"
#include "app/analyze/proofs.hpp"
#include "app/analyze/review.hpp"
#include "ui/context.hpp"

/// The panels of Analyze.
namespace stonelens::ui {

/// The analyst's best lines, and its answer to a move that the user asks about.
void draw_engine_panel(Context& ui, const app::Analyst& analyst, const Rect& area);
/// A forced win and the walk through its proof.
void draw_win_panel(Context& ui, const app::Proofs& proofs, const Rect& area);
/// The moves that stop the opponent's forced win, and why the one under the mouse does not.
void draw_defenses_panel(Context& ui, const app::Proofs& proofs, const Rect& area);
/// The true value of a small board's position and of each move.
void draw_perfect_panel(Context& ui, const app::Proofs& proofs, const Rect& area);
/// The game's graph and its turning points.
void draw_review_panel(Context& ui, const app::Review& review, const Rect& area);

/// What to search for and how long, the progress, and Stop.
void draw_search_bar(Context& ui, const app::Proofs& proofs, const Rect& area);

/// The first line of a search's panel, with the button that puts its findings on the board.
void draw_search_title(Context& ui, const app::Proofs& proofs, app::Search search,
                       const Label& title, std::string_view help);

/// Says why a search has no result yet.
void draw_no_finding(Context& ui, bool is_searching);

/// The user's choice if it has something to show, and else the first search that has.
std::optional<app::Search> search_on_board(const View& view, const app::Proofs& proofs);

}  // namespace stonelens::ui
