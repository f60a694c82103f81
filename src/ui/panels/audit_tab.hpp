#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// Whether an AI can be beaten, and the games that beat it.
void draw_audit_tab(Context& ui);

}  // namespace stonelens::ui
