#include "ui/tooltip.hpp"

#include "ui/widgets/text.hpp"

namespace stonelens::ui {

void Tooltip::want(std::string_view text) {
  constexpr std::size_t kMostBytes = 1200;
  if (!text.empty()) wanted_ = text.substr(0, kMostBytes);
}

void Tooltip::draw(Context& ui) {
  constexpr double kDelaySeconds = 0.25;
  if (ImGui::GetIO().WantTextInput) wanted_.clear();
  last_ = std::exchange(wanted_, "");
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right))
    clicked_ = last_;
  if (last_ != clicked_) clicked_.clear();
  wanted_since_ =
      last_.empty() ? std::nullopt : std::optional(wanted_since_.value_or(ImGui::GetTime()));
  is_shown_ =
      wanted_since_ && last_ != clicked_ && ImGui::GetTime() - *wanted_since_ >= kDelaySeconds;
  if (!is_shown_) return;
  const float wrap = std::min(ui.px(300), ImGui::GetIO().DisplaySize.x * 0.8F);
  ImGui::BeginTooltip();
  ImGui::Dummy(measure(ui, last_, Font::Small, wrap));
  draw_text(ui, ImGui::GetItemRectMin(), last_, {Font::Small}, wrap);
  ImGui::EndTooltip();
}

}  // namespace stonelens::ui
