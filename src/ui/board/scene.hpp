#pragma once

#include <string>

#include "app/session.hpp"
#include "print/scene.hpp"
#include "ui/context.hpp"

/// Decides what the large board shows. `print` paints it.
namespace stonelens::ui {

/// The board as the state and the panels want it seen.
print::Scene build_scene(const Context& ui, const app::Session& session);
/// Whether a step or a chosen point has taken the overlays' place.
bool hides_overlays(const Context& ui, const app::Session& session);
/// The exact figures of the point under the mouse.
std::string readout(const Context& ui, const app::Session& session, Point point);

}  // namespace stonelens::ui
