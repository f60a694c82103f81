#include "ui/context.hpp"

#include "app/view_commands.hpp"
#include "ui/compat.hpp"

namespace stonelens::ui {

void Context::send(app::Command command) {
  commands.push_back(std::move(command));
}

void Context::send_settings(app::Settings settings) {
  send(app::cmd::SetSettings{std::move(settings)});
}

void Context::ask_about(Point point) {
  if (state.quiz.is_open()) return;
  send(app::cmd::ChoosePoint{point});
  show_tab(StudyTab::Why);
  const bool is_about_foul = state.insight && state.insight->looks_forbidden(point);
  if (state.analyst.request() && !is_about_foul) view.panel_to_show = PanelId::Engine;
}

void Context::show_tab(StudyTab tab) {
  view.tab = tab;
  view.panel_to_show = PanelId::Study;
}

void Context::record(std::string_view name, const Rect& rect, Probe::Kind kind) const {
  if (!ImGui::IsRectVisible(rect.min, rect.max)) return;
  if (view.reached && view.reached->name == name && rect.contains(view.reached->rect.center()))
    compat::scroll_around(rect);
  probe->controls.push_back({std::string(name), rect,
                             rect.max.x > ImGui::GetWindowDrawList()->GetClipRectMax().x + 1,
                             kind});
}

}  // namespace stonelens::ui
