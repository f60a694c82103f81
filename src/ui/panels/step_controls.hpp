#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Back, forth, a scrubber and playback, for so many steps of a decision or a search.
void draw_step_controls(Context& ui, int count);

}  // namespace stonelens::ui
