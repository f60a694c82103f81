#include "ui/widgets/text_input.hpp"

#include <algorithm>
#include <ranges>

#include <imgui_stdlib.h>

#include "base/utf8.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text_lines.hpp"

namespace stonelens::ui {
namespace {

void focus_next_if_asked(Context& ui, std::string_view name) {
  if (ui.view.field_to_focus != name) return;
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
  focus_next_if_asked(ui, name);
  // Esc only leaves the field, where ImGui would undo the typing.
  const bool changed =
      ImGui::InputTextWithHint("##", style.hint, &buffer,
                               style.selects_all ? ImGuiInputTextFlags_AutoSelectAll : 0) &&
      ImGui::IsItemActive();
  record_field(ui, name);
  if (changed) value = ui.view.stand_ins.restore(buffer);
  ui.fonts.require(value.empty() ? std::string_view(style.hint) : value);
  if (value.empty() && *style.hint != 0)
    ui.probe->texts.push_back({style.hint, Rect::of_last_item()});
  return changed;
}

void TextArea::wrap() {
  shown_.clear();
  cuts_.clear();
  for (const std::string_view line :
       break_lines(ImGui::GetFont(), ImGui::GetFontSize(), real_, width_)) {
    const std::size_t start = line.data() - real_.data();
    if (start + cuts_.size() < shown_.size()) cuts_.push_back(start);
    shown_.append(line).push_back('\n');
  }
  shown_.pop_back();
  needs_wrap_ = false;
}

std::size_t TextArea::real_offset(std::size_t shown) const {
  for (const std::size_t cut : cuts_) shown -= cut < shown ? 1 : 0;
  return shown;
}

TextArea::Splice TextArea::typed(std::string_view now, std::size_t cursor) const {
  const std::string_view before = shown_;
  // What was typed starts at the selection and ends at the cursor, however like the old it looks.
  const auto behind = std::views::reverse(now.substr(cursor));
  const std::size_t tail =
      std::ranges::mismatch(behind, std::views::reverse(before)).in1 - behind.begin();
  const std::string_view ahead = now.substr(0, std::min(cursor, selection_.first));
  const std::size_t head =
      std::ranges::mismatch(ahead, before.substr(0, before.size() - tail)).in1 - ahead.begin();
  std::size_t from = real_offset(head);
  std::size_t to = real_offset(before.size() - tail);
  // Backspace or Delete at a cut means the character beyond it.
  if (from == to && now.size() < before.size() && selection_.first == selection_.second) {
    if (head == selection_.first) to += utf8::first(std::string_view(real_).substr(to)).length;
    while (from > 0 && (from == to || utf8::is_continuation(real_[from]))) --from;
  }
  return {from, to - from, std::string(now.substr(head, now.size() - head - tail))};
}

TextArea::Splice TextArea::apply(const Splice& splice) {
  Splice opposite{splice.at, splice.text.size(), real_.substr(splice.at, splice.length)};
  real_.replace(splice.at, splice.length, splice.text);
  edit_end_ = splice.at + splice.text.size();
  needs_wrap_ = true;
  return opposite;
}

void TextArea::follow(Context& ui, ImGuiInputTextCallbackData& field) {
  if (ui.view.copied) {
    const std::size_t from = real_offset(selection_.first);
    ui.view.copied = real_.substr(from, real_offset(selection_.second) - from);
  }
  const auto replay = [this](std::vector<Splice>& from, std::vector<Splice>& to) {
    if (from.empty()) return;
    to.push_back(apply(from.back()));
    from.pop_back();
  };
  if (field.EventFlag == ImGuiInputTextFlags_CallbackEdit) {
    undo_.push_back(apply(typed(field.Buf, field.CursorPos)));
    redo_.clear();
  } else if (ui.take({key_for('Z'), true})) {
    replay(undo_, redo_);
  } else if (ui.take({key_for('Y'), true}) || ui.take({key_for('Z'), true, true})) {
    replay(redo_, undo_);
  }
  const bool selects = !edit_end_ && field.HasSelection();
  if (needs_wrap_ && !selects) {
    const std::size_t cursor = edit_end_.value_or(real_offset(field.CursorPos));
    wrap();
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, shown_.c_str());
    field.CursorPos = field.SelectionStart = field.SelectionEnd =
        static_cast<int>(cursor + (std::ranges::upper_bound(cuts_, cursor) - cuts_.begin()));
  }
  selection_ = selects ? std::minmax(field.SelectionStart, field.SelectionEnd)
                       : std::minmax(field.CursorPos, field.CursorPos);
}

std::optional<std::string> TextArea::draw(Context& ui, const char* name, std::string_view value,
                                          ImVec2 size) {
  const IdScope id(name);
  const ImGuiStyle& style = ImGui::GetStyle();
  const float width = size.x - (3 * style.FramePadding.x) - style.ScrollbarSize;
  if (std::exchange(width_, width) != width) needs_wrap_ = true;
  if (std::exchange(bakes_, ui.fonts.bakes()) != ui.fonts.bakes()) needs_wrap_ = true;
  if (!active_ && value != value_) {
    undo_.clear();
    redo_.clear();
    needs_wrap_ = true;
    real_ = ui.view.stand_ins.hide(value_ = value);
    ui.fonts.require(value);
  }
  if (!active_ && needs_wrap_) wrap();

  // Tab leaves the field, but ImGui would also drop the tabs of what is pasted.
  const bool may_paste = active_ && (ImGui::GetIO().KeyCtrl ||
                                     std::ranges::count(ui.chords, Key::Insert, &Chord::key) > 0);
  auto callback = [&](ImGuiInputTextCallbackData& field) { follow(ui, field); };
  std::string buffer = shown_;
  focus_next_if_asked(ui, name);
  ImGui::InputTextMultiline(
      "##", &buffer, size,
      ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_CallbackAlways |
          ImGuiInputTextFlags_NoUndoRedo | (may_paste ? ImGuiInputTextFlags_AllowTabInput : 0),
      [](ImGuiInputTextCallbackData* field) {
        (*static_cast<decltype(callback)*>(field->UserData))(*field);
        return 0;
      },
      &callback);
  active_ = ImGui::IsItemActive();
  record_field(ui, name);
  const bool edited = std::exchange(edit_end_, std::nullopt).has_value();
  if (edited) ui.fonts.require(value_ = ui.view.stand_ins.restore(real_));
  // New glyphs have their own widths from the next frame on.
  if (ui.fonts.has_news()) needs_wrap_ = true;
  // Esc only leaves the field. Newer versions of ImGui report its undoing of all typing as an edit.
  return edited && active_ ? std::optional(value_) : std::nullopt;
}

}  // namespace stonelens::ui
