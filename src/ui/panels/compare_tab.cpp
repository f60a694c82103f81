#include "ui/panels/compare_tab.hpp"

#include <fmt/core.h>

#include "app/view_commands.hpp"
#include "explain/why_not.hpp"
#include "ui/panels/ai_choice.hpp"
#include "ui/panels/no_decision.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_opinion(Context& ui, const app::Thought& thought, const app::Thought& other) {
  const std::string_view name = thought.query.player->name;
  const IdScope id(name);
  const std::string move = thought.say(Move{.point = thought.decision.move});
  caption(ui,
          tr("{ai} plays {move} ({branch})", "ai"_a = name, "move"_a = move,
             "branch"_a = Message{to_string(thought.decision.branch)}.text()),
          ui.theme.tones[thought.summary.tone]);
  statement_row(ui, "Opinion", thought.summary);
  if (other.decision.move && other.decision.move != thought.decision.move) {
    statement_row(ui, "Objection",
                  explain::why_not(thought.subject(), *other.decision.move).verdict,
                  {.text = {Font::Small, ui.theme.dim}});
  }
  ImGui::Spacing();
}

}  // namespace

void draw_compare_tab(Context& ui) {
  const app::State& state = ui.state;
  const app::Thought* shown = state.thought();
  if (shown == nullptr || !state.insight) {
    hint_no_decision(ui);
    return;
  }
  const std::optional<app::Thought>& rival = state.insight->rival;
  if (!rival || rival->query.player == shown->query.player) {
    auto others = state.roster;
    std::erase(others, shown->query.player);
    ui.send(app::cmd::CompareWith{std::string(others.front()->name)});
    return;
  }
  label(ui, tr("Compare {ai} with", "ai"_a = shown->query.player->name),
        {Font::Small, ui.theme.dim});
  ImGui::SameLine();
  if (const auto* picked = choose_ai(ui, "Other AI", *rival->query.player, ui.px(118)))
    ui.send(app::cmd::CompareWith{std::string(picked->name)});
  draw_opinion(ui, *shown, *rival);
  draw_opinion(ui, *rival, *shown);
}

}  // namespace stonelens::ui
