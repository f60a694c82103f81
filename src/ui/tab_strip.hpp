#pragma once

#include "app/tabs.hpp"
#include "ui/context.hpp"

namespace stonelens::ui {

/// Takes its room from the top of the area. With one tab it is absent.
void draw_tab_strip(Context& ui, const app::Tabs& tabs, Rect& area);

}  // namespace stonelens::ui
