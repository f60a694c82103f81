#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Shows the notices above everything else. A click dismisses one.
void draw_toasts(Context& ui);
/// The id of the notice at this place.
std::optional<int> toast_at(Context& ui, ImVec2 place);

}  // namespace stonelens::ui
