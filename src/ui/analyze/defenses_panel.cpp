#include "app/play/play.hpp"
#include "explain/search/proof_words.hpp"
#include "print/scene.hpp"
#include "ui/analyze/panels.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

void draw_points(Context& ui, const Label& title, const std::vector<Point>& points, Color color) {
  if (points.empty()) return;
  label(ui, title.text, {Font::Caption, ui.theme.dim});
  const std::string meaning = tr("Click to play it");
  for (const Point point : points) {
    const std::string name = ui.open.voice()(point);
    same_line_if_room(button_width(ui, name, Font::Small));
    if (button(ui, {title.name + " " + name, name},
               {.on = ui.focus() == point, .font = Font::Small, .color = color, .tip = meaning}))
      ui.send({&app::Play::move, point});
    if (ImGui::IsItemHovered())
      ui.view.preview = explain::Highlight{.ghosts = {{point, ui.open.position().turn}}};
  }
}

}  // namespace

void draw_defenses_panel(Context& ui, const app::Proofs& proofs, const Rect& area) {
  const Region panel("defenses", draw_card(ui, area), kNoScrolling);
  draw_search_title(ui, proofs, app::Search::Defenses, msg("DEFENSES"),
                    tr("If the opponent would have a forced win after a pass, the moves after "
                       "which it has none of that kind."));
  if (const solver::Proof* win = proofs.proof();
      win != nullptr && win->position().turn == ui.open.position().turn) {
    hint(ui, tr("{side} wins first, and so needs no defense.",
                "side"_a = ui.open.voice()(win->position().turn)));
    return;
  }
  const solver::Defenses* found = proofs.defenses().output();
  if (found == nullptr) {
    draw_no_finding(ui, proofs.defenses().is_running());
    return;
  }
  const Region body("list", ImVec2(0, 0));
  const explain::Voice say = ui.open.voice();
  const explain::Statement verdict = explain::describe_defenses(
      *found, ui.open.position().turn, proofs.defenses().was_stopped(), say);
  statement_row(ui, "Verdict", verdict, {.text = {Font::Strong, ui.theme.tones[verdict.tone]}});
  if (found->threat.verdict != solver::Verdict::Proven) return;
  ImGui::Spacing();
  draw_points(ui, msg("Holds"), found->lasting(), ui.theme.tones.defense);
  draw_points(ui, msg("Fours that put it off"), found->delays, ui.theme.text);
  if (const auto line =
          ui.focus() && proofs.walk().empty() ? proofs.refutation_of(*ui.focus()) : std::nullopt) {
    paragraph(ui,
              tr("{move} loses to {line}.", "move"_a = say(line->front()),
                 "line"_a = explain::line_in_words(std::span(*line).subspan(1), say)),
              {Font::Small});
  } else if (!found->refuted.empty()) {
    hint(ui, trn("Refuted: {n} point. Hover one to see why.",
                 "Refuted: {n} points. Hover one to see why.", std::ssize(found->refuted)));
  }
  if (found->unknown.size() <= print::Findings::kMostUnknown)
    draw_points(ui, msg("Unknown"), found->unknown, ui.theme.dim);
}

}  // namespace stonelens::ui
