#pragma once

#include <optional>
#include <vector>

#include "app/analysis.hpp"
#include "ui/board/grid.hpp"
#include "ui/context.hpp"

/// What the searches put on the board.
namespace stonelens::ui {

/// More unsettled defenses than this are only counted, as they would bury the board.
inline constexpr std::size_t kMostUnknownShown = 24;

bool can_show_on_board(const app::State& state, app::Search search);
/// The user's choice if it has something to show, and else the first search that has.
std::optional<app::Search> search_on_board(const Context& ui);

/// The move on this point and the forced win that follows it, if it fails as a defense.
std::optional<std::vector<Move>> refutation_of(const app::State& state, Point point);

void draw_findings(Context& ui, const Grid& grid);

}  // namespace stonelens::ui
