#include "ui/dialogs/modal.hpp"

#include <cfloat>

#include "ui/dialogs/dialogs.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

void Modal::follow_prompt(const app::Session& session) {
  const bool loading = session.files.is_loading_slowly() || session.merging.is_slow();
  if (session.files.prompt().index() == prompt_kind_ && loading == loading_ &&
      (prompt_ || (prompt_kind_ == 0 && !loading)))
    return;
  prompt_kind_ = session.files.prompt().index();
  loading_ = loading;
  prompt_ = prompt_dialog(session);
}

void Modal::draw(Context& ui, const app::Session& session) {
  constexpr const char* kId = "dialog";
  follow_prompt(session);
  std::unique_ptr<Dialog>& dialog = prompt_ ? prompt_ : ui.view.dialog;
  ui.view.modal.reset();
  // The first frame's time is that of the wait before it.
  const float elapsed = seconds_open_ == 0 ? FLT_MIN : ImGui::GetIO().DeltaTime;
  seconds_open_ = dialog ? seconds_open_ + elapsed : 0;
  if (dialog && !ImGui::IsPopupOpen(kId)) {
    ImGui::OpenPopup(kId);
    ++opened_;
  }
  if (!ImGui::IsPopupOpen(kId)) return;

  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(ui.px(dialog ? dialog->width() : 1), screen.x - ui.px(16));
  ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - ui.px(16)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(ui.px(18), ui.px(14)));
  const bool open = ImGui::BeginPopupModal(
      kId, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!open) return;
  if (dialog) {
    ui.view.modal = Rect::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    ui.probe->first_panel_control = ui.probe->controls.size();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui.px(6), ui.px(7)));
    // Or a field would keep the caret that its namesake had in the last dialog.
    const IdScope id(opened_);
    paragraph(ui, dialog->title(), {Font::Heading});
    if (!dialog->first_field.empty())
      ui.view.field_to_focus = std::exchange(dialog->first_field, {});
    if (!dialog->draw(ui)) dialog.reset();
    ImGui::PopStyleVar();
    // ImGui 1.86 asserts if a window appears outside a modal that has just opened.
    draw_tooltip(ui);
  }
  if (!dialog) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

}  // namespace stonelens::ui
