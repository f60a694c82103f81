#include "ui/learn/panels.hpp"

namespace stonelens::ui {

std::string result_in_words(PageResult result) {
  switch (result) {
    case PageResult::None: return "";
    case PageResult::Read: return tr("✓ read");
    case PageResult::Tried: return tr("unsolved");
    case PageResult::FirstTry: return tr("✓ first try");
    case PageResult::Helped: return tr("✓ with help");
    case PageResult::Revealed: return tr("revealed");
    case PageResult::Earlier: break;
  }
  return tr("✓ done earlier");
}

Color color_of(const Context& ui, PageResult result) {
  if (result == PageResult::FirstTry || result == PageResult::Read) return ui.theme.tones.chosen;
  if (result == PageResult::Helped) return ui.theme.tones.defense;
  return result == PageResult::Revealed ? ui.theme.warning : ui.theme.dim;
}

void draw_results(Context& ui, const Rect& rect, std::span<const PageResult> results) {
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  results = results.first(
      std::min(results.size(), static_cast<std::size_t>(std::max(0.0F, rect.width()))));
  const float step = rect.width() / std::max(1.0F, static_cast<float>(results.size()));
  for (std::size_t i = 0; i < results.size(); ++i) {
    Rect stripe = Rect::at(rect.min + ImVec2(step * static_cast<float>(i), 0),
                           {step - (step > ui.px(6) ? ui.px(2) : 0), rect.height()});
    draw.AddRectFilled(floored(stripe.min), floored(stripe.max), faded(ui.theme.faint, 0.35F));
    // The heights differ too, so that it reads without color.
    float share = 1;
    if (results[i] == PageResult::Helped) share = 0.65F;
    if (results[i] == PageResult::Revealed || results[i] == PageResult::Tried) share = 0.35F;
    stripe = stripe.cut_bottom(rect.height() * share);
    if (results[i] != PageResult::None)
      draw.AddRectFilled(floored(stripe.min), floored(stripe.max), color_of(ui, results[i]));
  }
}

}  // namespace stonelens::ui
