#include "explain/search/proof_words.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_attacker(Context& ui, const app::Proofs& proofs) {
  const Label mover = label_of(ui.open.position().turn, ui.open.voice());
  const Label other = label_of(opponent(ui.open.position().turn), ui.open.voice());
  const std::vector<Label> sides = {
      {mover.name + ", to move", tr("{side}, to move", "side"_a = mover.text)},
      {other.name + ", after a pass", tr("{side}, after a pass", "side"_a = other.text)}};
  app::SearchOptions options = proofs.options();
  if (const auto side =
          segmented(ui, "Attacker", sides, options.for_opponent ? 1 : 0, Font::Small)) {
    options.for_opponent = *side == 1;
    ui.send({&app::Proofs::set_options, options});
  }
}

void draw_line(Context& ui, const app::Proofs& proofs, const std::vector<Move>& line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string text = fmt::format("{}. {}", i + 1, ui.open.voice()(line[i]));
    if (i > 0) same_line_if_room(button_width(ui, text, Font::Small));
    const Color color = i % 2 == 0 ? ui.theme.tones.attack : ui.theme.tones.defense;
    if (button(ui, verbatim(text),
               {.on = i < proofs.walk().size(), .font = Font::Small, .color = color}))
      ui.send({&app::Proofs::walk_to, i + 1});
    if (ImGui::IsItemHovered()) ui.view.preview = explain::light_line(std::span(line).first(i + 1));
  }
}

void draw_choices(Context& ui, const app::Proofs& proofs, const solver::Proof& proof,
                  std::size_t line_length) {
  if (proofs.walk().empty() || line_length <= proofs.walk().size() + 1) return;
  const explain::Voice say = ui.open.voice();
  ImGui::Separator();
  hint(ui, tr("You defend as {side}: hover or click any point on the board.",
              "side"_a = say(opponent(proofs.walk().back().side))));
  const std::vector<Point> defenses = proof.main_defenses(proofs.walk());
  if (!defenses.empty()) label(ui, tr("Main tries"), {Font::Caption, ui.theme.dim});
  for (const Point defense : defenses) {
    same_line_if_room(button_width(ui, say(defense), Font::Small));
    if (button(ui, {"Try " + say(defense), say(defense)},
               {.font = Font::Small, .color = ui.theme.tones.defense}))
      ui.send({&app::Proofs::try_defense, defense});
    if (!ImGui::IsItemHovered()) continue;
    if (const auto line = proofs.line_if_defended(defense))
      ui.view.preview = explain::light_line(*line);
  }
}

void draw_walk_controls(Context& ui, const app::Proofs& proofs) {
  const bool walking = !proofs.walk().empty();
  if (button(ui, walking ? msg("Leave") : msg("Try to defend"),
             {.primary = !walking,
              .tip = tr("Walk through the proof, playing any defense against it")}))
    ui.send({&app::Proofs::walk_to, walking ? 0U : 1U});
  ImGui::SameLine();
  action_button(ui, ActionId::PreviousStep, Icon::Previous);
  ImGui::SameLine(0, ui.px(3));
  action_button(ui, ActionId::NextStep, Icon::Next);
  if (right_button(ui, msg("Add to study"), {.tip = tr("Add the proof's lines as variations")}))
    ui.send(&app::Proofs::add_to_study);
}

}  // namespace

void draw_win_panel(Context& ui, const app::Proofs& proofs, const Rect& area) {
  const Region panel("win", draw_card(ui, area), kNoScrolling);
  draw_search_title(
      ui, proofs, app::Search::Win, msg("FORCED WIN"),
      tr("A win that no defense stops, because every attacking move must be answered."));
  if (const auto possible = solver::can_search_wins(ui.open.position().rules); !possible) {
    hint(ui, tr("No search here: {problem}.", "problem"_a = possible.error().message));
    return;
  }
  draw_attacker(ui, proofs);
  const auto* found = proofs.win().output();
  if (found == nullptr) {
    draw_no_finding(ui, proofs.win().is_running());
    return;
  }
  const app::FoundWin& win = *found;
  const explain::Voice say = ui.open.voice();
  const solver::Proof* proof = proofs.proof();
  {
    const Region body("proof",
                      ImVec2(0, proof == nullptr ? 0 : -ImGui::GetFrameHeightWithSpacing()));
    const explain::Statement verdict =
        explain::describe_win(win.search, win.kind, win.attacker, proofs.win().was_stopped(), say);
    statement_row(ui, "Verdict", verdict, {.text = {Font::Strong, ui.theme.tones[verdict.tone]}});
    if (proof == nullptr) {
      if (win.search.verdict == solver::Verdict::None) {
        hint(ui, win.kind == solver::WinKind::Vcf
                     ? tr("A win that needs threes may still exist. Try VCT.")
                     : tr("A win that needs a quiet move may still exist."));
      } else if (!win.search.is_out_of_memory) {
        hint(ui, tr("Search again, or give it more time above."));
      }
      return;
    }
    const std::vector<Move> line = proofs.walked_line();
    ImGui::Spacing();
    draw_line(ui, proofs, line);
    hint(ui, explain::ending_in_words(line, win.attacker, say) +
                 (win.search.is_shortest && proofs.walk().empty() ? " " + tr("No VCF is shorter.")
                                                                  : ""));
    draw_choices(ui, proofs, *proof, line.size());
  }
  draw_walk_controls(ui, proofs);
}

}  // namespace stonelens::ui
