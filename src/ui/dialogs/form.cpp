#include "ui/dialogs/form.hpp"

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {

constexpr float kLabelWidth = 96;

Reply draw_replies(Context& ui, const Replies& replies) {
  std::vector<std::pair<Reply, Message>> buttons = {{Reply::Other, replies.other},
                                                    {Reply::Cancel, replies.cancel},
                                                    {Reply::Accept, replies.accept}};
  std::erase_if(buttons, [](const auto& each) { return each.second.english.empty(); });
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  float width = -gap;
  for (const auto& [reply, text] : buttons) width += button_width(ui, text.text()) + gap;
  ImGui::Dummy({0, ImGui::GetFrameHeight()});
  same_line_at_right(width);
  Reply given = Reply::None;
  for (const auto& [reply, text] : buttons) {
    const bool accepts = reply == Reply::Accept;
    if (button(ui, {"Dialog: " + Label(text).name, text.text()},
               {.enabled = !accepts || replies.can_accept, .primary = accepts}))
      given = reply;
    ImGui::SameLine();
  }
  ImGui::Dummy({0, 0});
  if (ui.take({Key::Escape})) return Reply::Cancel;
  if (!replies.accept.english.empty() && replies.can_accept && ui.take({Key::Enter}))
    return Reply::Accept;
  return given;
}

void form_label(Context& ui, std::string_view text) {
  ImGui::Dummy(
      {std::max(ui.px(kLabelWidth), measure(ui, text).x + ui.px(6)), ImGui::GetFrameHeight()});
  draw_fitted(ui, Rect::of_last_item(), text, {Font::Body, ui.theme.dim});
  ImGui::SameLine(0, 0);
}

void form_note(Context& ui, std::string_view text, Color color) {
  ImGui::Indent(ui.px(kLabelWidth));
  paragraph(ui, text, {Font::Small, color == 0 ? ui.theme.dim : color});
  ImGui::Unindent(ui.px(kLabelWidth));
}

float list_height(const Context& ui, float wanted, float around) {
  return std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(around), ui.px(80), ui.px(wanted));
}

bool move_selection(Context& ui, std::optional<std::size_t>& selected, std::size_t count) {
  constexpr std::array<std::pair<Key, int>, 4> kMoves = {
      {{Key::Up, -1}, {Key::Down, 1}, {Key::PageUp, -12}, {Key::PageDown, 12}}};
  for (const auto& [key, rows] : kMoves) {
    if (count == 0 || !ui.take({key})) continue;
    const int wanted = selected ? static_cast<int>(*selected) + rows : 0;
    selected = std::clamp(wanted, 0, static_cast<int>(count) - 1);
    return true;
  }
  return false;
}

}  // namespace stonelens::ui
