#include "ai/built_in.hpp"
#include "app/edit/editing.hpp"
#include "app/home.hpp"
#include "app/lab/recipes.hpp"
#include "base/text.hpp"
#include "explain/decision/menace_words.hpp"
#include "explain/decision/rung_words.hpp"
#include "ui/compat.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/explain/panels.hpp"
#include "ui/lab/panels.hpp"
#include "ui/lab/training_panel.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

bool has_fired(const app::Explain& explain, ai::Rung rung) {
  return explain.thought() != nullptr &&
         std::ranges::any_of(explain.thought()->decision.steps, [&](const ai::Step& step) {
           const auto* tried = std::get_if<ai::step::RungTried>(&step);
           return tried != nullptr && tried->rung == rung && tried->fired();
         });
}

void draw_rungs(Context& ui, const app::Explain& explain, const ai::Recipe& recipe) {
  hint(ui, tr("The first rung that applies decides. Switch one off, or move it."));
  ai::Recipe changed = recipe;
  const float switches =
      std::max(button_width(ui, tr("on"), Font::Small), button_width(ui, tr("off"), Font::Small));
  const float arrows = button_width(ui, "↑") + button_width(ui, "↓") + ui.px(3);
  for (std::size_t i = 0; i < recipe.rungs.size(); ++i) {
    const auto [rung, on] = recipe.rungs[i];
    const std::string key(ai::key_of(rung));
    if (button(ui, {"Rung " + key, on ? tr("on") : tr("off")},
               {.on = on, .font = Font::Small, .color = on ? 0 : ui.theme.warning}))
      changed.rungs[i].on = !on;
    ImGui::SameLine(switches + ui.px(6));
    wide_label(ui,
               rung == ai::Rung::OppositeCorners ? tr("special: opposite corners")
                                                 : explain::rung_name(rung),
               arrows + ImGui::GetStyle().ItemSpacing.x,
               has_fired(explain, rung) ? TextStyle{Font::Caption, ui.theme.tones.chosen}
                                        : TextStyle{Font::Small, on ? 0 : ui.theme.faint});
    same_line_at_right(arrows);
    if (button(ui, {"Raise " + key, "↑"}, {.enabled = i > 0}))
      std::swap(changed.rungs[i], changed.rungs[i - 1]);
    ImGui::SameLine(0, ui.px(3));
    if (button(ui, {"Lower " + key, "↓"}, {.enabled = i + 1 < recipe.rungs.size()}))
      std::swap(changed.rungs[i], changed.rungs[i + 1]);
  }
  if (changed != recipe) ui.send({&app::Recipes::set, changed, false});
  if (recipe.base != ai::kLadder.name) return;
  if (button(ui, msg("Try the rungs for forks"),
             {.font = Font::Small,
              .tip = tr("No order of these rungs sees a fork. ladder-fixed has two more that do")}))
    ui.send({&app::Editing::set_ai, std::string(ai::kFixedLadder.name)});
}

void draw_change(Context& ui, const app::Explain& explain) {
  const app::Insight* insight = explain.insight();
  if (insight == nullptr || !insight->change || explain::counts_beads(insight->now->decision))
    return;
  ImGui::Separator();
  caption(ui, " " + tr("What changed on this position"));
  statement_row(ui, "Change", *insight->change);
  if (!insight->change->highlight.points.empty())
    hint(ui, tr("Rings mark the largest changes, solid for a rise and dashed for a fall; hover the "
                "sentence for all. A box is the old move."));
  if (ui.focus()) return;
  // The largest changes and the two moves. Hovering the sentence lights them all.
  constexpr int kLargest = 6;
  constexpr int kMoves = 2;
  std::vector<explain::LitPoint> lit = insight->change->highlight.points;
  if (lit.size() > kLargest + kMoves) lit.erase(lit.begin() + kLargest, lit.end() - kMoves);
  ui.view.resting_preview = explain::Highlight{.points = std::move(lit)};
}

void warn_of_idle_weights(Context& ui, const app::Explain& explain) {
  if (explain.thought() == nullptr) return;
  const auto* searched = explain.thought()->decision.last<ai::step::TreeSearched>();
  if (searched != nullptr && searched->search.to_the_end)
    hint(ui, tr("It sees to the end here, so no weight counts. Give it a smaller depth."));
}

/// A game from the audit says here how it was lost.
void draw_study_note(Context& ui) {
  const std::string& note = ui.open.tree().notes(ui.open.cursor()).comment;
  if (note.empty() || ui.open.tree().page(ui.open.cursor()) != nullptr ||
      app::sample_with(ui.open.tree().notes(ui.open.cursor())))
    return;
  ImGui::Separator();
  caption(ui, tr("The note on this position"));
  prose(ui, note, {Font::Small});
}

void draw_file_buttons(Context& ui, bool is_custom) {
  if (button(ui, msg("Load"), {.tip = tr("Add an AI from a file to this study")}))
    choose_ai_file(ui);
  ImGui::SameLine(0, ui.px(3));
  if (button(ui, msg("Save as file"),
             {.enabled = is_custom, .tip = tr("A small text file, which --ai accepts")}))
    ui.show_dialog(save_ai_dialog);
  if (right_button(ui, msg("Delete"),
                   {.enabled = is_custom, .tip = tr("Remove this AI from the study")}))
    ui.send(&app::Recipes::remove);
}

}  // namespace

/// Returns the text after a change.
std::optional<std::string> RecipePanel::edit(Context& ui, const std::string& field,
                                             std::string text, float width, bool is_changed) {
  if (draft_.field == field) text = draft_.text;
  const bool typed = text_field(ui, field.c_str(), text, {.width = width, .selects_all = true});
  const bool is_wrong = draft_.field == field && !draft_.problem.empty();
  if (is_wrong || is_changed) {
    compat::stroke_rect(*ImGui::GetWindowDrawList(), Rect::of_last_item(),
                        is_wrong ? ui.theme.tones.foul : ui.theme.warning,
                        ImGui::GetStyle().FrameRounding, ui.px(1.5F));
  }
  if (!typed) return std::nullopt;
  if (draft_.field != field) draft_ = {.before = ai::recipe_of(*ui.open.shown_ai())};
  draft_ = {field, text, "", std::move(draft_.before), draft_.was_sent};
  return text;
}

/// What was good on the way to bad text, such as "99" of "99x", is not what the user meant.
void RecipePanel::refuse(Context& ui, std::string problem) {
  draft_.problem = std::move(problem);
  if (draft_.before != ai::recipe_of(*ui.open.shown_ai()))
    ui.send({&app::Recipes::set, *draft_.before, true});
}

void RecipePanel::submit(Context& ui, const ai::Recipe& recipe) {
  if (const auto sound = ai::check(recipe); !sound) {
    refuse(ui, sound.error().message);
  } else if (recipe != ai::recipe_of(*ui.open.shown_ai())) {
    ui.send({&app::Recipes::set, recipe, std::exchange(draft_.was_sent, true)});
  }
}

void RecipePanel::draw_weights(Context& ui, const ai::Recipe& recipe, const ai::Recipe& defaults) {
  const float width = ui.px(82);
  const float gap = ui.px(3);
  Rect heads = take_strip(ui.px(16));
  draw_fitted(ui, heads.cut_right(width), tr("Defense"), {Font::Caption, ui.theme.tones.defense});
  draw_fitted(ui, heads.cut_right(width + gap), tr("Attack"),
              {Font::Caption, ui.theme.tones.attack});
  for (std::size_t i = 0; i < recipe.weights.size(); ++i) {
    const ai::Weight& weight = recipe.weights[i];
    const std::string_view title = Message{weight.title}.text();
    wide_label(ui, title, 2 * (width + gap), {Font::Small});
    for (const ai::Role role : {ai::Role::Attack, ai::Role::Defense}) {
      if (role == ai::Role::Defense && !weight.defense) continue;
      ImGui::SameLine(0, gap);
      const int usual = defaults.weights[i].of(role);
      const auto text = edit(
          ui, fmt::format("{} {}", weight.key, role == ai::Role::Attack ? "attack" : "defense"),
          std::to_string(weight.of(role)), width, weight.of(role) != usual);
      if (weight.of(role) != usual)
        tip(ui, tr("{ai} has {weight}", "ai"_a = defaults.base, "weight"_a = usual));
      if (!text) continue;
      if (const auto number = parse_integer(trimmed(*text))) {
        ai::Recipe changed = recipe;
        (role == ai::Role::Attack ? changed.weights[i].value : *changed.weights[i].defense) =
            *number;
        submit(ui, changed);
      } else {
        refuse(ui, tr("{term}: a weight is a whole number from 0 to {most}", "term"_a = title,
                      "most"_a = ai::kMaxWeight));
      }
    }
  }
}

void RecipePanel::draw_parameters(Context& ui, const ai::Recipe& recipe) {
  const float width = ui.px(110);
  for (std::size_t i = 0; i < recipe.parameters.size(); ++i) {
    const auto& [kind, value] = recipe.parameters[i];
    const std::string key(kind->key);
    wide_label(ui, kind->title.text(), width + ui.px(3), {Font::Small});
    tip(ui, kind->meaning.text());
    ImGui::SameLine(0, ui.px(3));
    std::optional<std::string> text;
    if (kind->words.empty()) {
      text = edit(ui, key, to_text(recipe.parameters[i]), width, value != kind->usual);
      tip(ui, kind->meaning.text());
    } else {
      const auto choices = mapped<Choice>(kind->words, [](const ai::ParameterWord& word) {
        return Choice{verbatim(word.key), tr(word.meaning)};
      });
      if (const auto picked = dropdown(ui, key, choices, static_cast<std::size_t>(value), width)) {
        text = choices[*picked].label.name;
        draft_ = {.before = recipe};
      }
    }
    if (!text) continue;
    if (const auto parameter = ai::parse_parameter(*kind, *text)) {
      ai::Recipe changed = recipe;
      changed.parameters[i] = *parameter;
      submit(ui, changed);
    } else {
      refuse(ui, parameter.error().message);
    }
  }
}

void RecipePanel::draw_name(Context& ui, const ai::Recipe& recipe) {
  label(ui, tr("Name"), quiet(ui));
  ImGui::SameLine();
  if (const auto name = edit(ui, "AI name", recipe.name, -1, false)) {
    ai::Recipe renamed = recipe;
    renamed.name = trimmed(*name);
    submit(ui, renamed);
  }
}

void RecipePanel::draw(Context& ui, const app::Explain& explain, const app::Training& training,
                       const Rect& area) {
  const Region panel("recipe", draw_card(ui, area), kNoScrolling);
  const ai::SharedPlayer player = ui.open.shown_ai();
  panel_title(ui, tr("THE AI"),
              tr("Change how it thinks. The board and the decision follow as you type, and your AI "
                 "is kept in the study."));
  same_line_at_right(ui.px(150));
  if (const auto picked = choose_ai(ui, "Tuned AI", *player, ui.px(150)))
    ui.send({&app::Editing::set_ai, *picked});
  const std::uint64_t revision = ui.open.document().revision();
  const bool was_edited = std::exchange(draft_revision_, revision) != revision;
  if (!ImGui::GetIO().WantTextInput && (was_edited || draft_.problem.empty())) draft_ = {};

  const std::optional<ai::Recipe> recipe = ai::recipe_of(*player);
  const bool is_custom = player->decide.recipe() != nullptr;
  {
    const Region body("body", ImVec2(0, -ImGui::GetFrameHeightWithSpacing()));
    if (!recipe) {
      hint(ui, ui.open.position().rules.is_tic_tac_toe()
                   ? tr("{ai} has no weights or rungs to change. Choose ladder above.",
                        "ai"_a = player->name)
                   : tr("{ai} has no weights or rungs to change. Choose scorer or patterns above.",
                        "ai"_a = player->name));
    } else if (recipe->base == ai::kMenace.name) {
      draw_matchbox(ui, training, *recipe);
    } else {
      draw_parameters(ui, *recipe);
      if (!recipe->weights.empty())
        draw_weights(ui, *recipe, ai::default_recipe(recipe->base).value());
      if (!recipe->rungs.empty()) draw_rungs(ui, explain, *recipe);
      warn_of_idle_weights(ui, explain);
    }
    if (is_custom) draw_name(ui, *recipe);
    if (!draft_.problem.empty())
      warn(ui, sentences({as_sentence(draft_.problem), tr("The value from before still counts.")}));
    draw_change(ui, explain);
    if (recipe && !recipe->rungs.empty()) draw_study_note(ui);
    fit_to_content(ui, PanelId::Recipe, area);
  }
  draw_file_buttons(ui, is_custom);
}

}  // namespace stonelens::ui
