#include "ui/context.hpp"

#include "app/session.hpp"
#include "ui/actions.hpp"
#include "ui/compat.hpp"

namespace stonelens::ui {

Context::Context(const app::Session& session, View& remembered, Fonts& baked, const Host& system,
                 float zoom, Probe& recorder)
    : services(session.services),
      open(session.open),
      executor(session.services.executor),
      view(remembered),
      fonts(baked),
      host(system),
      scale(zoom),
      probe(&recorder),
      session_(session) {}

bool Context::is_enabled(const Action& action) const {
  return action.enabled(session_);
}

bool Context::is_checked(const Action& action) const {
  return action.checked(session_);
}

void Context::run(const Action& action) {
  action.run(*this, session_);
}

void Context::ask_about(Point point) {
  if (session_.learn.quiz.is_open()) return;
  send({&app::OpenStudy::choose_point, point});
  show_tab(StudyTab::Why);
  const app::Insight* insight = session_.explain.insight();
  const bool is_about_foul = insight != nullptr && insight->looks_forbidden(point);
  if (session_.analyze.analyst.request() != nullptr && !is_about_foul)
    view.panel_to_show = PanelId::Engine;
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
