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
  return is_at_hand(action.id, session_) && action.enabled(session_);
}

bool Context::is_checked(const Action& action) const {
  return action.checked(session_);
}

bool Context::is_presenting() const {
  return session_.learn.is_presenting();
}

void Context::run(const Action& action) {
  action.run(*this, session_);
}

void Context::ask_about(Point point) {
  if (session_.learn.quiz.is_open() || open.workspace() == app::Workspace::Play) return;
  send({&app::OpenStudy::choose_point, point});
  if (open.workspace() == app::Workspace::Analyze) {
    view.panel_to_show = PanelId::Candidates;
  } else {
    show_tab(StudyTab::Why);
  }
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
