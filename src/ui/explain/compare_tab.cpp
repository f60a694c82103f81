#include "explain/decision/bot_words.hpp"
#include "explain/decision/branch_words.hpp"
#include "explain/decision/why_not.hpp"
#include "ui/explain/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_opinion(Context& ui, const app::Thought& thought, const app::Thought& other) {
  const std::string_view name = thought.question.player->name;
  const IdScope id(name);
  const std::string move = thought.say(Move{.point = thought.decision.move});
  const bool has_no_move = thought.decision.resigns || explain::failure_of(thought.decision);
  caption(ui,
          has_no_move ? tr("{ai} gives no move", "ai"_a = name)
                      : tr("{ai} plays {move} ({branch})", "ai"_a = name, "move"_a = move,
                           "branch"_a = explain::in_words(thought.decision.branch)),
          ui.theme.tones[thought.summary.tone]);
  statement_row(ui, "Opinion", thought.summary);
  if (const auto theirs = other.decision.move; theirs && theirs != thought.decision.move)
    statement_row(ui, "Objection", explain::why_not(thought.subject(), *theirs).verdict,
                  {.text = quiet(ui)});
  ImGui::Spacing();
}

}  // namespace

void draw_compare_tab(Context& ui, const app::Explain& explain) {
  const app::Thought* shown = explain.thought();
  if (shown == nullptr || explain.insight() == nullptr) {
    hint_no_decision(ui);
    return;
  }
  const std::optional<app::Thought>& rival = explain.insight()->rival;
  if (!rival || rival->question.player == shown->question.player) {
    auto others = ui.open.roster();
    std::erase(others, shown->question.player);
    ui.send({&app::Explain::compare_with, std::string(others.front()->name)});
    return;
  }
  label(ui, tr("Compare {ai} with", "ai"_a = shown->question.player->name), quiet(ui));
  ImGui::SameLine();
  if (const auto picked = choose_ai(ui, "Other AI", *rival->question.player, ui.px(118)))
    ui.send({&app::Explain::compare_with, *picked});
  draw_opinion(ui, *shown, *rival);
  draw_opinion(ui, *rival, *shown);
}

}  // namespace stonelens::ui
