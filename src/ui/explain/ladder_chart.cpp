#include "ai/recipe.hpp"
#include "base/text.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "ui/compat.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

/// The step that tries the rung, if the steps have come so far.
std::optional<int> step_of(const app::Thought& thought, ai::Rung rung, std::optional<int> shown) {
  for (int index = 0; index < std::ssize(thought.steps) && index <= shown.value_or(index);
       ++index) {
    const auto* tried = std::get_if<ai::step::RungTried>(&thought.decision.steps[index]);
    if (tried != nullptr && tried->rung == rung) return index;
  }
  return std::nullopt;
}

void draw_rung(Context& ui, const app::Stepper& stepper, const app::Thought& thought, ai::Rung rung,
               const Rect& box) {
  const std::optional<int> step = step_of(thought, rung, stepper.step());
  const auto* tried =
      step ? &std::get<ai::step::RungTried>(thought.decision.steps[*step]) : nullptr;
  const bool fired = tried != nullptr && tried->fired();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = ui.px(6);
  if (step) {
    draw.AddRectFilled(
        box.min, box.max,
        fired ? ui.theme.tones[explain::tone_of(ai::branch_of(rung))] : ui.theme.control, rounding);
  } else {
    compat::stroke_rect(draw, box, ui.theme.hovered, rounding, ui.px(1));
  }
  if (step && step == stepper.step())
    compat::stroke_rect(draw, box.grown(ui.px(2)), ui.theme.tones.chosen, rounding + ui.px(2),
                        ui.px(2));

  std::string answer = step ? tr("no") : "";
  if (fired)
    answer =
        tr("yes: {move}", "move"_a = listed_or(mapped<std::string>(tried->moves, thought.say)));
  Color ink = step ? ui.theme.text : ui.theme.faint;
  if (fired) ink = ui.theme.on_tone;
  Rect inside = box.narrowed(ui.px(8));
  draw_fitted(ui, inside.cut_right(measure(ui, answer, Font::Caption).x), answer,
              {Font::Caption, fired ? ink : ui.theme.dim});
  draw_fitted(ui, inside, capitalized(explain::rung_name(rung)),
              {fired ? Font::Caption : Font::Small, ink});

  ui.record(fmt::format("Chart {}", ai::key_of(rung)), box);
  if (!step || !is_mouse_in(box)) return;
  ui.view.preview = thought.steps[*step].highlight;
  tooltip(ui,
          capitalized(explain::rung_title(rung, tried->ladder)) + "\n" + thought.steps[*step].text);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) ui.send({&app::Stepper::show, step});
}

}  // namespace

void draw_ladder(Context& ui, const app::Stepper& stepper, const app::Thought& thought,
                 std::span<const ai::Rung> ladder) {
  // The steps before and after the rungs need some room too.
  const float room = ImGui::GetWindowHeight() - ui.px(64);
  const float pitch =
      std::floor(std::clamp(room / static_cast<float>(ladder.size()), ui.px(23), ui.px(40)));
  const float gap = std::floor(pitch / 4);
  Rect chart = take_strip(pitch * static_cast<float>(ladder.size())).narrowed(ui.px(4));
  for (const ai::Rung rung : ladder) {
    const Rect arrow = chart.cut_top(gap);
    const ImVec2 tip(arrow.min.x + ui.px(16), arrow.max.y - ui.px(1));
    const float reach = gap * 0.55F;
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        tip - ImVec2(reach, reach), tip + ImVec2(reach, -reach), tip,
        step_of(thought, rung, stepper.step()) ? ui.theme.dim : ui.theme.hovered);
    draw_rung(ui, stepper, thought, rung, chart.cut_top(pitch - gap));
  }
}

}  // namespace stonelens::ui
