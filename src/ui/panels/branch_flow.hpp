#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// The five branches in the order that the AI tests them: struck out if a test failed, filled if it
/// fired, faint if it was not reached.
void draw_branch_flow(Context& ui, const app::Thought& thought);

}  // namespace stonelens::ui
