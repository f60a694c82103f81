#include "ui/panels/win_panel.hpp"

#include <fmt/core.h>

#include "app/analysis_commands.hpp"
#include "explain/proof_words.hpp"
#include "ui/actions.hpp"
#include "ui/panels/search_bar.hpp"
#include "ui/widgets/regions.hpp"
#include "ui/widgets/rows.hpp"

namespace stonelens::ui {
namespace {

namespace cmd = app::cmd;

void draw_attacker(Context& ui) {
  const explain::Voice say = ui.state.voice();
  const Side turn = ui.state.position().turn;
  app::SearchOptions options = ui.state.search_options;
  if (const auto picked = segmented(
          ui, "Attacker",
          {{label_of(turn, say).name + ", to move", tr("{side}, to move", "side"_a = say(turn))},
           {label_of(opponent(turn), say).name + ", after a pass",
            tr("{side}, after a pass", "side"_a = say(opponent(turn)))}},
          options.for_opponent ? 1 : 0, Font::Small)) {
    options.for_opponent = *picked == 1;
    ui.send(cmd::SetSearchOptions{options});
  }
}

void draw_line(Context& ui, const std::vector<Move>& line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string text = fmt::format("{}. {}", i + 1, ui.state.voice()(line[i]));
    if (i > 0) same_line_if_room(button_width(ui, text, Font::Small));
    const bool walked = i < ui.state.walk.size();
    if (button(ui, verbatim(text),
               {.on = walked,
                .font = Font::Small,
                .color = i % 2 == 0 ? ui.theme.tones.attack : ui.theme.tones.defense}))
      ui.send(cmd::WalkTo{i + 1});
    if (ImGui::IsItemHovered()) ui.view.preview = explain::light_line(std::span(line).first(i + 1));
  }
}

void draw_choices(Context& ui, const solver::Proof& proof, std::size_t line_length) {
  const app::State& state = ui.state;
  if (state.walk.empty() || line_length <= state.walk.size() + 1) return;
  const explain::Voice say = state.voice();
  ImGui::Separator();
  hint(ui, tr("You defend as {side}: hover or click any point on the board.",
              "side"_a = say(opponent(state.walk.back().side))));
  const std::vector<Point> defenses = proof.main_defenses(state.walk);
  if (!defenses.empty()) label(ui, tr("Main tries"), {Font::Caption, ui.theme.dim});
  for (const Point defense : defenses) {
    same_line_if_room(button_width(ui, say(defense), Font::Small));
    if (button(ui, {"Try " + say(defense), say(defense)},
               {.font = Font::Small, .color = ui.theme.tones.defense}))
      ui.send(cmd::TryDefense{defense});
    if (!ImGui::IsItemHovered()) continue;
    if (const auto line = app::line_if_defended(state, defense))
      ui.view.preview = explain::light_line(*line);
  }
}

void draw_walk_controls(Context& ui) {
  const bool walking = !ui.state.walk.empty();
  if (button(ui, walking ? msg("Leave") : msg("Try to defend"),
             {.primary = !walking,
              .tip = tr("Walk through the proof, playing any defense against it")})) {
    ui.send(cmd::WalkTo{walking ? 0U : 1U});
  }
  ImGui::SameLine();
  action_button(ui, ActionId::PreviousStep, Icon::Previous);
  ImGui::SameLine(0, ui.px(3));
  action_button(ui, ActionId::NextStep, Icon::Next);
  same_line_at_right(button_width(ui, tr("Add to study")));
  if (button(ui, msg("Add to study"), {.tip = tr("Add the proof's lines as variations")}))
    ui.send(cmd::AddProofToStudy{});
}

}  // namespace

void draw_win_panel(Context& ui, const Rect& area) {
  const Region panel("win", draw_card(ui, area), kNoScrolling);
  draw_search_title(
      ui, app::Search::Win, msg("FORCED WIN"),
      tr("A win that no defense stops, because every attacking move must be answered."));
  if (const auto possible = solver::can_search_wins(ui.state.position().rules); !possible) {
    hint(ui, tr("No search here: {problem}.", "problem"_a = possible.error().message));
    return;
  }
  draw_attacker(ui);
  const auto& found = ui.state.analysis.findings().win;
  if (!found) {
    draw_no_finding(ui, app::Search::Win);
    return;
  }
  const app::FoundWin& win = found->result;
  const explain::Voice say = ui.state.voice();
  const solver::Proof* proof = app::proof_of(ui.state);
  {
    const Region body("proof",
                      ImVec2(0, proof == nullptr ? 0 : -ImGui::GetFrameHeightWithSpacing()));
    const explain::Statement verdict =
        explain::describe_win(win.search, win.kind, win.attacker, found->stopped, say);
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
    const std::vector<Move> line = app::walked_line(ui.state);
    ImGui::Spacing();
    draw_line(ui, line);
    hint(ui, explain::ending_in_words(line, win.attacker, say) +
                 (win.search.is_shortest && ui.state.walk.empty() ? " " + tr("No VCF is shorter.")
                                                                  : ""));
    draw_choices(ui, *proof, line.size());
  }
  draw_walk_controls(ui);
}

}  // namespace stonelens::ui
