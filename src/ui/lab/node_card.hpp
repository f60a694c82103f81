#pragma once

#include "ai/search_trace.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// A node as of an event: its move, its board and its value. A small card has the value or the
/// board.
void draw_node_card(Context& ui, const ai::SearchTrace& trace, ai::NodeIndex index,
                    ai::EventIndex event, const Rect& card);

/// What its tooltip says.
std::string node_in_words(const ai::SearchTrace& trace, ai::NodeIndex index, ai::EventIndex event,
                          const explain::Voice& say);

}  // namespace stonelens::ui
