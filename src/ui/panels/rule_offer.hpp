#pragma once

#include "ui/context.hpp"

namespace stonelens::ui {

/// A button that puts the present stones under the rule. Returns false, with no button, if the rule
/// does not suit the board.
bool offer_rule(Context& ui, Rule rule);

}  // namespace stonelens::ui
