#include "ui/toasts.hpp"

#include <cfloat>

#include "base/utf8.hpp"
#include "ui/compat.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

float overlap(const Rect& a, const Rect& b) {
  return std::max(0.0F, std::min(a.max.x, b.max.x) - std::max(a.min.x, b.min.x)) *
         std::max(0.0F, std::min(a.max.y, b.max.y) - std::max(a.min.y, b.min.y));
}

/// Behind a dialog, nothing but the dialog counts for much.
float covered_area(const Context& ui, const Rect& box) {
  float area = 0;
  for (const auto* entries : {&ui.probe->controls, &ui.probe->texts}) {
    for (const Probe::Entry& entry : *entries) {
      if (ui.view.modal && !ui.view.modal->contains(entry.rect.center())) continue;
      // A large control, such as an empty note, has room to spare. The board has its points too.
      const float weight = entry.rect.height() > 3 * ImGui::GetFrameHeight() ? 0.05F : 1;
      area += weight * overlap(box, entry.rect);
    }
  }
  return area + (ui.view.modal ? overlap(box, *ui.view.modal) : 0);
}

/// Of the freest places, the one nearest to the lower right corner.
ImVec2 freest_corner(const Context& ui, ImVec2 size) {
  const ImVec2 first = ImGui::GetIO().DisplaySize - size - ImVec2(ui.px(10), ui.px(10));
  const ImVec2 stride(ui.px(24), ui.px(8));
  ImVec2 best = first;
  float least = FLT_MAX;
  const int columns = static_cast<int>(std::min(first.x, 2 * size.x) / stride.x);
  const int rows = static_cast<int>((first.y - ImGui::GetFrameHeight()) / stride.y);
  for (int column = 0; column <= columns; ++column) {
    for (int row = 0; row <= rows; ++row) {
      const ImVec2 corner =
          first - ImVec2(static_cast<float>(column) * stride.x, static_cast<float>(row) * stride.y);
      const float area = covered_area(ui, Rect::at(corner, size));
      if (area == 0) return corner;
      if (area < least) best = corner;
      least = std::min(least, area);
    }
  }
  return best;
}

/// A notice may quote a text of any length.
std::string shown_text(const app::Notice& notice) {
  std::size_t end = 600;
  while (end < notice.text.size() && utf8::is_continuation(notice.text[end])) ++end;
  return end < notice.text.size() ? notice.text.substr(0, end) + "…" : notice.text;
}

Color edge_of(const Theme& theme, app::Severity severity) {
  if (severity == app::Severity::Error) return theme.tones.foul;
  return severity == app::Severity::Warning ? theme.warning : theme.faint;
}

}  // namespace

void Toasts::draw(Context& ui) {
  // The panels take a few frames to follow what the notice is about.
  constexpr int kFramesToPlace = 3;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float wrap = std::max(1.0F, std::min(ui.px(244), screen.x - ui.px(90)));
  const auto height_of = [&](const app::Notice& notice) {
    return measure(ui, shown_text(notice), Font::Body, wrap).y + ui.px(22);
  };
  ImVec2 size(wrap + ui.px(42), 0);
  int newest = 0;
  for (const app::Notice& notice : ui.services.notices.shown()) {
    size.y += height_of(notice);
    newest = notice.id;
  }
  if (const std::array wanted = {size.y, static_cast<float>(newest),
                                 ui.view.modal.value_or(Rect{}).height(), screen.x, screen.y};
      std::exchange(placed_for_, wanted) != wanted)
    frames_to_place_ = kFramesToPlace;
  if (frames_to_place_ > 0 && size.y > 0) {
    --frames_to_place_;
    corner_ = freest_corner(ui, size);
  }

  boxes_.clear();
  Rect stack = Rect::at(corner_, size);
  ImDrawList& draw = *ImGui::GetForegroundDrawList();
  for (const app::Notice& notice : ui.services.notices.shown()) {
    const Rect box = stack.cut_top(height_of(notice)).grown(-ui.px(2));
    const std::string text = shown_text(notice);
    draw.AddRectFilled(box.min, box.max, ui.theme.control, ui.px(6));
    compat::stroke_rect(draw, box, edge_of(ui.theme, notice.severity), ui.px(6), 1.5F * ui.scale);
    draw_text(ui, draw, box.min + ImVec2(ui.px(11), ui.px(9)), text, {}, wrap);
    draw_icon(draw, Icon::Close, {box.max.x - ui.px(14), box.min.y + ui.px(17)}, 4 * ui.scale,
              ui.theme.dim);
    ui.probe->texts.push_back({text, box});
    boxes_.emplace_back(notice.id, box);
  }
}

std::optional<int> Toasts::at(ImVec2 place) const {
  for (const auto& [id, box] : boxes_) {
    if (box.contains(place)) return id;
  }
  return std::nullopt;
}

}  // namespace stonelens::ui
