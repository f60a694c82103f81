#include "ui/toasts.hpp"

#include <ranges>

#include "ui/compat.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

struct Toast {
  const app::Notice* notice;
  Rect box;
  Rect text;
};

/// At the lower right, where they cover no stones, above the panels' last row of buttons. At the
/// top while a dialog's buttons are there.
std::vector<Toast> lay_out(Context& ui) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float wrap = std::max(1.0F, std::min(ui.px(420), screen.x - ui.px(90)));
  std::vector<Toast> toasts;
  const bool at_top = ui.view.has_modal;
  Rect free = Rect{{0, 0}, screen}.grown(-ui.px(8));
  free.cut_bottom(ImGui::GetFrameHeight() + ui.px(8));
  for (const app::Notice& notice : std::views::reverse(ui.state.notices.shown())) {
    const ImVec2 size = measure(ui, notice.text, Font::Body, wrap);
    const float height = size.y + ui.px(26);
    Rect strip = (at_top ? free.cut_top(height) : free.cut_bottom(height)).grown(-ui.px(3));
    const Rect box = strip.cut_right(size.x + ui.px(48));
    toasts.push_back(
        {&notice, box, Rect::at(box.min + ImVec2(ui.px(14), ui.px(10)), {wrap, size.y})});
  }
  return toasts;
}

Color edge_of(const Theme& theme, app::Severity severity) {
  if (severity == app::Severity::Error) return theme.tones.foul;
  return severity == app::Severity::Warning ? theme.warning : theme.faint;
}

}  // namespace

void draw_toasts(Context& ui) {
  ImDrawList& draw = *ImGui::GetForegroundDrawList();
  for (const auto& [notice, box, text] : lay_out(ui)) {
    ui.fonts.require(notice->text);
    draw.AddRectFilled(box.min, box.max, ui.theme.control, ui.px(6));
    compat::stroke_rect(draw, box, edge_of(ui.theme, notice->severity), ui.px(6), 1.5F * ui.scale);
    draw.AddText(ui.fonts.face(Font::Body), ui.fonts.size(Font::Body), floored(text.min),
                 ui.theme.text, notice->text.c_str(), nullptr, text.width());
    draw_icon(draw, Icon::Close, {box.max.x - ui.px(16), box.min.y + ui.px(18)}, 4 * ui.scale,
              ui.theme.dim);
    ui.probe->texts.push_back({notice->text, box});
  }
}

std::optional<int> toast_at(Context& ui, ImVec2 place) {
  for (const Toast& toast : lay_out(ui)) {
    if (toast.box.contains(place)) return toast.notice->id;
  }
  return std::nullopt;
}

}  // namespace stonelens::ui
