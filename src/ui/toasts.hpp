#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Shows the notices at the foot of an area, above everything else. A click dismisses one.
void draw_toasts(Context& ui);
/// Whether a click at this place is on one of them.
std::optional<int> toast_at(Context& ui, ImVec2 place);

}  // namespace stonelens::ui
