#include "ui/widgets/text_input.hpp"

#include <algorithm>
#include <ranges>

#include <imgui_stdlib.h>

#include "ui/compat.hpp"
#include "ui/widgets/controls.hpp"

namespace stonelens::ui {
namespace {

void focus_next_if_asked(Context& ui, std::string_view name, bool asks) {
  if (!asks && ui.view.field_to_focus != name) return;
  ui.view.field_to_focus.clear();
  ImGui::SetKeyboardFocusHere();
}

void record_field(const Context& ui, std::string_view name) {
  ui.record(name, Rect::of_last_item(),
            ImGui::IsItemActive() ? Probe::Kind::ActiveField : Probe::Kind::Field);
}

}  // namespace

bool text_field(Context& ui, const char* name, std::string& value, const FieldStyle& style) {
  const IdScope id(name);
  std::string buffer = ui.view.stand_ins.hide(value);
  ImGui::SetNextItemWidth(style.width);
  focus_next_if_asked(ui, name, style.focus);
  // Esc only leaves the field, where ImGui would undo the typing.
  const bool changed =
      ImGui::InputTextWithHint("##", style.hint, &buffer,
                               style.selects_all ? ImGuiInputTextFlags_AutoSelectAll : 0) &&
      ImGui::IsItemActive();
  record_field(ui, name);
  if (changed) value = ui.view.stand_ins.restore(buffer);
  ui.fonts.require(value);
  return changed;
}

void TextArea::wrap() {
  shown_ = real_;
  for (std::size_t start = 0; start < shown_.size();) {
    const std::size_t end = std::min(shown_.find('\n', start), shown_.size());
    const std::string_view rest = std::string_view(shown_).substr(start, end - start);
    const std::size_t fits =
        rest.empty() ? 0
                     : compat::wrap_offset(ImGui::GetFont(), ImGui::GetFontSize(), rest, width_);
    std::size_t space = rest.rfind(' ', fits);
    if (space == std::string_view::npos) space = rest.find(' ');
    if (fits == rest.size() || space == std::string_view::npos) {
      start = end + 1;
    } else {
      shown_[start + space] = '\n';
      start += space + 1;
    }
  }
}

int TextArea::on_edit(ImGuiInputTextCallbackData* data) {
  auto& self = *static_cast<TextArea*>(data->UserData);
  const std::string_view now(data->Buf, data->BufTextLen);
  const std::string_view before = self.shown_;
  // What was typed ends at the cursor, so the common end reaches no further back than that.
  const auto after_cursor = now.substr(std::min<std::size_t>(data->CursorPos, now.size()));
  const std::size_t tail =
      std::ranges::mismatch(std::views::reverse(after_cursor), std::views::reverse(before)).in1 -
      after_cursor.rbegin();
  const std::size_t head = std::ranges::mismatch(now.substr(0, now.size() - tail),
                                                 before.substr(0, before.size() - tail))
                               .in1 -
                           now.begin();
  self.real_.replace(head, before.size() - head - tail, now.substr(head, now.size() - head - tail));
  self.wrap();
  std::ranges::copy(self.shown_, data->Buf);
  data->BufDirty = true;
  self.edited_ = true;
  return 0;
}

std::optional<std::string> TextArea::draw(Context& ui, const char* name, std::string_view value,
                                          ImVec2 size, bool focus) {
  const IdScope id(name);
  const ImGuiStyle& style = ImGui::GetStyle();
  if (!active_) {
    width_ = size.x - (3 * style.FramePadding.x) - style.ScrollbarSize;
    real_ = ui.view.stand_ins.hide(value);
    wrap();
  }
  ui.fonts.require(value);
  std::string buffer = shown_;
  focus_next_if_asked(ui, name, focus);
  ImGui::InputTextMultiline("##", &buffer, size, ImGuiInputTextFlags_CallbackEdit, on_edit, this);
  active_ = ImGui::IsItemActive();
  record_field(ui, name);
  // Esc only leaves the field. Newer versions of ImGui report its undoing of all typing as an edit.
  if (!std::exchange(edited_, false) || !active_) return std::nullopt;
  return ui.view.stand_ins.restore(real_);
}

}  // namespace stonelens::ui
