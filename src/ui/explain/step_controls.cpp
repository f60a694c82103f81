#include <fmt/core.h>

#include "ui/actions.hpp"
#include "ui/explain/panels.hpp"

namespace stonelens::ui {
namespace {

void draw_speed(Context& ui, float width) {
  constexpr std::array kSpeeds = {app::kMinStepsPerSecond, 0.5F, 1.0F, 2.0F,
                                  app::kMaxStepsPerSecond};
  std::vector<Choice> choices;
  choices.reserve(kSpeeds.size());
  for (const float speed : kSpeeds)
    choices.push_back({verbatim(fmt::format("{}×", speed)),
                       tr("The pace of the steps, and of a game between two AIs")});
  const std::size_t present =
      std::ranges::lower_bound(kSpeeds, ui.settings.steps_per_second) - kSpeeds.begin();
  if (const auto picked = dropdown(ui, "Speed", choices, present, width))
    ui.set(&app::Settings::steps_per_second, kSpeeds[*picked]);
}

}  // namespace

void draw_step_controls(Context& ui, const app::Stepper& stepper, int count) {
  const std::optional<int> step = stepper.step();
  const float gap = ui.px(3);
  const float speed_width = ui.px(ui.settings.steps_per_second < 1 ? 68 : 48);
  if (icon_button(ui, msg("First step"), Icon::First)) ui.send({&app::Stepper::show, 0});
  ImGui::SameLine(0, gap);
  action_button(ui, ActionId::PreviousStep, Icon::Previous);
  ImGui::SameLine(0, gap);
  const float width =
      ImGui::GetContentRegionAvail().x - (3 * (ImGui::GetFrameHeight() + gap)) - speed_width - gap;
  const std::string text =
      step ? tr("step {number} / {count}", "number"_a = *step + 1, "count"_a = count)
           : trn("{n} step", "{n} steps", count);
  if (const auto wanted =
          scrubber(ui, "Step scrubber", text, step.value_or(count - 1), count - 1, width))
    ui.send({&app::Stepper::show, wanted});
  ImGui::SameLine(0, gap);
  action_button(ui, ActionId::NextStep, Icon::Next);
  ImGui::SameLine(0, gap);
  if (icon_button(ui, msg("Finished decision"), Icon::Last,
                  {.enabled = step.has_value(), .tip = tr("Back to the result (Esc)")}))
    ui.send({&app::Stepper::show, {}});
  ImGui::SameLine(0, gap);
  action_button(ui, ActionId::PlaySteps, stepper.is_playing() ? Icon::Pause : Icon::Play);
  ImGui::SameLine(0, gap);
  draw_speed(ui, speed_width);
}

}  // namespace stonelens::ui
