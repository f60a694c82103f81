#pragma once

#include "app/analysis.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// What to search for and how long, the progress, and Stop.
void draw_search_bar(Context& ui, const Rect& area);

/// The first line of a search's panel, with the button that puts its findings on the board.
void draw_search_title(Context& ui, app::Search search, const Label& title, std::string_view help);

/// Says why a search has no result yet.
void draw_no_finding(Context& ui, app::Search search);

}  // namespace stonelens::ui
