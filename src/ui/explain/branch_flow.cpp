#include <fmt/core.h>

#include "explain/decision/branch_words.hpp"
#include "ui/compat.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/text.hpp"

namespace stonelens::ui {
namespace {

struct Test {
  int step;
  bool fired;
};

/// The latest test of the branch, up to the step that is shown.
std::optional<Test> latest_test(const app::Thought& thought, ai::Branch branch, int last_step) {
  std::optional<Test> latest;
  for (int index = 0; index <= last_step && index < std::ssize(thought.steps); ++index) {
    const auto verdict = ai::verdict_of(thought.decision.steps[index]);
    if (verdict && verdict->branch == branch) latest = {index, verdict->fired};
  }
  return latest;
}

void draw_branch(Context& ui, const app::Stepper& stepper, const Rect& box,
                 const app::Thought& thought, ai::Branch branch) {
  const auto [name, text] = Label(to_string(branch), explain::in_words(branch));
  const auto test =
      latest_test(thought, branch, stepper.step().value_or(static_cast<int>(thought.steps.size())));
  const IdScope id(name);
  ImGui::SetCursorScreenPos(box.min);
  if (ImGui::InvisibleButton("##", box.size()) && test) ui.send({&app::Stepper::show, test->step});
  const std::string_view result = test && test->fired ? "fired" : "failed";
  ui.record(fmt::format("Branch {}: {}", name, test ? result : "not reached"), box);
  tip(ui, tr("When it fires: {meaning}\n\nHere: {step}", "meaning"_a = explain::meaning_of(branch),
             "step"_a = test ? thought.steps[test->step].text : tr("Not reached.")));
  if (test && ImGui::IsItemHovered()) ui.view.preview = thought.steps[test->step].highlight;

  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const float rounding = ui.px(6);
  if (!test) {
    compat::stroke_rect(draw, box, ui.theme.hovered, rounding, ui.px(1));
    draw_centered(ui, box.center(), text, {Font::Small, ui.theme.faint});
  } else if (test->fired) {
    draw.AddRectFilled(box.min, box.max, ui.theme.tones[explain::tone_of(branch)], rounding);
    draw_centered(ui, box.center(), text, {Font::Caption, ui.theme.on_tone});
  } else {
    draw.AddRectFilled(box.min, box.max, ui.theme.control, rounding);
    draw_centered(ui, box.center(), text, {Font::Small, ui.theme.dim});
    const ImVec2 half((measure(ui, text, Font::Small).x / 2) + ui.px(2), 0);
    draw.AddLine(floored(box.center() - half), floored(box.center() + half),
                 faded(ui.theme.dim, 0.8F), ui.px(1));
  }
}

}  // namespace

void draw_branch_flow(Context& ui, const app::Stepper& stepper, const app::Thought& thought) {
  const auto& branches = thought.question.player->branches;
  const Rect whole = take_strip(ui.px(26));
  const ImVec2 next_line = ImGui::GetCursorScreenPos();
  const float arrow = ui.px(11);
  float spare = whole.width() - (arrow * static_cast<float>(branches.size() - 1));
  for (const ai::Branch branch : branches)
    spare -= measure(ui, explain::in_words(branch), Font::Caption).x;

  Rect strip = whole;
  for (const ai::Branch branch : branches) {
    if (branch != branches.front()) {
      draw_icon(*ImGui::GetWindowDrawList(), Icon::Next, strip.cut_left(arrow).center(),
                3 * ui.scale, ui.theme.faint);
    }
    const float width = measure(ui, explain::in_words(branch), Font::Caption).x +
                        std::floor(spare / static_cast<float>(branches.size()));
    if (const Rect box = strip.cut_left(width); box.width() >= 1)
      draw_branch(ui, stepper, box, thought, branch);
  }
  ImGui::SetCursorScreenPos(next_line);
}

}  // namespace stonelens::ui
