#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/analysis.hpp"
#include "print/scene.hpp"
#include "ui/context.hpp"

/// Decides what the large board shows. `print` paints it.
namespace stonelens::ui {

/// The board as the state and the panels want it seen.
print::Scene build_scene(const Context& ui);
/// Whether a step or a chosen point has taken the overlays' place.
bool hides_overlays(const Context& ui);
/// The exact figures of the point under the mouse.
std::string readout(const Context& ui, Point point);

bool can_show_on_board(const app::State& state, app::Search search);
/// The user's choice if it has something to show, and else the first search that has.
std::optional<app::Search> search_on_board(const Context& ui);
/// The move on this point and the forced win that follows it, if it fails as a defense.
std::optional<std::vector<Move>> refutation_of(const app::State& state, Point point);

}  // namespace stonelens::ui
