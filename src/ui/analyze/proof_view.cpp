#include "explain/search/proof_words.hpp"
#include "ui/actions.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_proof_line(Context& ui, const app::Proofs& proofs, const std::vector<Move>& line) {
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

void draw_defenses_to_try(Context& ui, const app::Proofs& proofs, const solver::Proof& proof,
                          std::size_t line_length) {
  if (proofs.walk().empty() || line_length <= proofs.walk().size() + 1) return;
  const explain::Voice say = ui.open.voice();
  hint(ui, tr("You defend as {side}: hover or click any point on the board.",
              "side"_a = say(opponent(proofs.walk().back().side))));
  // After a quiet move there are hundreds.
  constexpr std::size_t kMostTries = 12;
  std::vector<Point> defenses = proof.main_defenses(proofs.walk());
  defenses.resize(std::min(defenses.size(), kMostTries));
  if (!defenses.empty()) label(ui, tr("Main tries"), {Font::Caption, ui.theme.dim});
  for (const Point defense : defenses) {
    if (next_button(ui, {"Try " + say(defense), say(defense)},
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

bool is_the_win(const app::Proofs& proofs, Point move) {
  return proofs.proof() != nullptr && proofs.proof()->attacks().back().point == move;
}

bool shows_proof(const Context& ui, const app::Proofs& proofs) {
  const auto& open = ui.view.open_proof;
  return !proofs.walk().empty() ||
         (open && open->first == ui.open.position() && is_the_win(proofs, open->second));
}

void draw_proof(Context& ui, const app::Proofs& proofs, const app::Candidate& candidate) {
  const explain::Voice say = ui.open.voice();
  const Side mover = ui.open.position().turn;
  if (!is_the_win(proofs, candidate.move)) {
    statement_row(ui, "Refutation",
                  {tr("{move} loses to {line}. Play it to walk through the proof.",
                      "move"_a = say(candidate.move),
                      "line"_a = explain::line_in_words(std::span(candidate.line).subspan(1), say)),
                   explain::light_line(candidate.line)});
    return;
  }
  const std::vector<Move> line = proofs.walked_line();
  ImGui::Spacing();
  draw_walk_controls(ui, proofs);
  draw_defenses_to_try(ui, proofs, *proofs.proof(), line.size());
  draw_proof_line(ui, proofs, line);
  const bool is_shortest = proofs.found_win()->search.is_shortest && proofs.walk().empty();
  hint(ui, explain::ending_in_words(line, mover, say) +
               (is_shortest ? " " + tr("No VCF is shorter.") : ""));
}

}  // namespace stonelens::ui
