#pragma once

#include "explain/search/pseudocode.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// At scale 1.
inline constexpr float kCodeLineHeight = 17;

/// As items of the layout. A line that is too long wraps, and the lit one scrolls into view as it
/// changes. Lines are named "Code 3", or "Code 3: lit".
void draw_pseudocode(Context& ui, const explain::Pseudocode& code);

}  // namespace stonelens::ui
